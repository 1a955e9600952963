package hanoi.timeline.seek;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.timeline.Call;
import hanoi.timeline.Frame;
import hanoi.timeline.StepRecorder;
import hanoi.timeline.StepUnit;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that a timeline needs to know about one distinct call: its steps, its two lengths and its shuffle. */
final class CallSummary implements StepRecorder {
    /** A move, a call, or neither; with the moves and lines that the call has run once the step is done. */
    record Step(String tag, @Nullable Move move, @Nullable CallSummary callee, BigInteger moves, BigInteger lines) {
        BigInteger end(StepUnit unit) {
            return unit == StepUnit.MOVE ? moves : lines;
        }

        /** The step's moves. Its callee, if it has one, must be short. */
        List<Move> run() {
            return callee != null ? callee.run() : move != null ? List.of(move) : List.of();
        }
    }

    private static final BigInteger LONGEST_RUN = BigInteger.valueOf(4096);

    private final Call call;
    private final Function<Call, CallSummary> summaries;
    private final List<Step> steps = new ArrayList<>();
    private final NetEffect effect;
    private BigInteger moves = BigInteger.ZERO;
    private BigInteger lines;
    private @Nullable List<Move> run;

    CallSummary(Call call, int pegs, Function<Call, CallSummary> summaries) {
        this.call = call;
        this.summaries = summaries;
        effect = new NetEffect(pegs);
        lines = ownLine();
        call.emit(this);
    }

    @Override
    public void pass(String line) {
        lines = lines.add(BigInteger.ONE);
        steps.add(new Step(line, null, null, moves, lines));
    }

    @Override
    public void move(String line, Peg from, Peg to) {
        Move move = new Move(from, to);
        effect.then(move);
        moves = moves.add(BigInteger.ONE);
        lines = lines.add(BigInteger.ONE);
        steps.add(new Step(line, move, null, moves, lines));
    }

    @Override
    public void call(String line, Call inner) {
        CallSummary callee = summaries.apply(inner);
        effect.then(callee.effect);
        moves = moves.add(callee.moves);
        lines = lines.add(callee.ownLine()).add(callee.lines).add(callee.ownLine());
        steps.add(new Step(line, null, callee, moves, lines));
    }

    /** What calling, entering and returning each count as: one line, or none if the call is inline. */
    BigInteger ownLine() {
        return call.inline() ? BigInteger.ZERO : BigInteger.ONE;
    }

    boolean inline() {
        return call.inline();
    }

    /** Whether the call's moves are few enough to keep as a list. */
    boolean isShort() {
        return moves.compareTo(LONGEST_RUN) <= 0;
    }

    private List<Move> run() {
        if (run == null) {
            run = steps.stream().flatMap(step -> step.run().stream()).toList();
        }
        return run;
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
        return unit == StepUnit.MOVE ? BigInteger.ZERO : ownLine();
    }

    /** This call, placed after the given numbers of moves and lines. */
    Frame frame(BigInteger movesBefore, BigInteger linesBefore) {
        return new Frame(
                call,
                movesBefore.add(BigInteger.ONE),
                movesBefore.add(moves),
                linesBefore.add(BigInteger.ONE),
                linesBefore.add(lines));
    }
}
