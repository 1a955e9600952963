package hanoi.timeline.seek;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.support.Message;
import hanoi.timeline.Call;
import hanoi.timeline.Frame;
import hanoi.timeline.Plan;
import hanoi.timeline.StepRecorder;
import hanoi.timeline.StepUnit;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a timeline needs to know about one distinct call: its steps, its length in moves and in lines, and its
 * {@link NetEffect} on the towers.
 */
final class CallSummary implements StepRecorder {
    /**
     * One step of the call: a move, a further call, or a line that is neither.
     *
     * @param moves how many moves the call has made by the end of this step
     * @param lines how many lines the call has run by the end of this step
     */
    record Step(String tag, @Nullable Move move, @Nullable CallSummary callee, BigInteger moves, BigInteger lines) {
        BigInteger end(StepUnit unit) {
            return unit == StepUnit.MOVE ? moves : lines;
        }

        /** All the moves of this step. If it is a call, that call must be {@link CallSummary#isShort short}. */
        List<Move> batch() {
            return callee != null ? callee.batch() : move != null ? List.of(move) : List.of();
        }
    }

    private static final BigInteger MAX_RUN_LENGTH = BigInteger.valueOf(4096);

    private final Call call;
    private final Function<Call, CallSummary> summaries;
    private final List<Step> steps = new ArrayList<>();
    private final PlanNotes notes = new PlanNotes();
    private final NetEffect effect;
    private BigInteger moves = BigInteger.ZERO;
    private BigInteger lines;
    private @Nullable List<Move> batch;

    CallSummary(Call call, int pegs, Function<Call, CallSummary> summaries) {
        this.call = call;
        this.summaries = summaries;
        effect = new NetEffect(pegs);
        lines = boundaryLines();
        call.emit(this);
    }

    @Override
    public void pass(String tag) {
        lines = lines.add(BigInteger.ONE);
        steps.add(new Step(tag, null, null, moves, lines));
    }

    @Override
    public void move(String tag, Peg from, Peg to) {
        Move move = new Move(from, to);
        effect.then(move);
        moves = moves.add(BigInteger.ONE);
        lines = lines.add(BigInteger.ONE);
        steps.add(new Step(tag, move, null, moves, lines));
    }

    @Override
    public void call(String tag, Call inner) {
        CallSummary callee = summaries.apply(inner);
        effect.then(callee.effect);
        moves = moves.add(callee.moves);
        lines = lines.add(callee.boundaryLines()).add(callee.lines).add(callee.boundaryLines());
        steps.add(new Step(tag, null, callee, moves, lines));
    }

    @Override
    public void stage(Message title) {
        notes.stage(title);
    }

    @Override
    public void step(Message action, Message reason) {
        notes.step(action, reason, steps.size());
    }

    @Override
    public void continueWith(String tag, Call inner) {
        notes.continueAt(steps.size());
        call(tag, inner);
    }

    List<Plan.Stage> stages(Frame frame) {
        return notes.placedIn(this, frame);
    }

    /** The frame of the call that step number {@code index} makes when this call is {@code frame}, if it shows one. */
    Optional<Frame> calleeFrame(Frame frame, int index) {
        return Optional.ofNullable(steps.get(index).callee())
                .filter(callee -> !callee.inline())
                .map(callee -> callee.frame(
                        frame.firstMove().subtract(BigInteger.ONE).add(before(index, StepUnit.MOVE)),
                        frame.entryLine().add(before(index, StepUnit.LINE))));
    }

    /** Appends to {@code rest} what this call does after its first {@code skip} moves. */
    void appendEffectAfter(BigInteger skip, NetEffect rest) {
        if (skip.signum() <= 0) {
            rest.then(effect);
            return;
        }
        for (int index = 0; index < steps.size(); index++) {
            Step step = steps.get(index);
            if (step.moves().compareTo(skip) <= 0) {
                continue;
            }
            if (step.callee() != null) {
                step.callee().appendEffectAfter(skip.subtract(before(index, StepUnit.MOVE)), rest);
            } else if (step.move() != null) {
                rest.then(step.move());
            }
        }
    }

    /**
     * How many lines are counted for each of making, entering and returning from this call: 1, or 0 if it is inline.
     */
    BigInteger boundaryLines() {
        return call.inline() ? BigInteger.ZERO : BigInteger.ONE;
    }

    boolean inline() {
        return call.inline();
    }

    /** Whether the call's moves are few enough to keep as a list. */
    boolean isShort() {
        return moves.compareTo(MAX_RUN_LENGTH) <= 0;
    }

    private List<Move> batch() {
        if (batch == null) {
            batch = steps.stream().flatMap(step -> step.batch().stream()).toList();
        }
        return batch;
    }

    List<Step> steps() {
        return steps;
    }

    NetEffect effect() {
        return effect;
    }

    BigInteger length(StepUnit unit) {
        return unit == StepUnit.MOVE ? moves : lines;
    }

    /** The moves or lines that this call has run before its step number {@code index}. */
    BigInteger before(int index, StepUnit unit) {
        if (index > 0) {
            return steps.get(index - 1).end(unit);
        }
        return unit == StepUnit.MOVE ? BigInteger.ZERO : boundaryLines();
    }

    /** The frame for an occurrence of this call that starts after the given numbers of moves and lines. */
    Frame frame(BigInteger movesBefore, BigInteger linesBefore) {
        return new Frame(
                call,
                movesBefore.add(BigInteger.ONE),
                movesBefore.add(moves),
                linesBefore.add(BigInteger.ONE),
                linesBefore.add(lines));
    }
}
