package hanoi.program;

import hanoi.model.Move;
import hanoi.program.fault.Job;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TracedCall;
import hanoi.support.Message;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.StepRecorder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A traced call as a {@link Call}, so that a timeline can play it like a solver's. It is equal only to itself. The tag of
 * each of its {@link Line}s is that line's index.
 */
final class PlayedCall implements Call {
    /** A call with more parts than this, such as a loop, is not split into a plan. */
    private static final int MAX_PLAN_STEPS = 16;

    /**
     * What one step of the trace does on the board. A step that prints several moves is several lines.
     *
     * @param move the number of the move that it makes or tries, from 1, or 0 if it makes none
     */
    record Line(TraceStep step, @Nullable PlayedCall callee, int move) {}

    final TracedCall traced;
    final List<Line> lines = new ArrayList<>();
    private final CheckedProgram checked;
    private final CallSignature signature;
    private final int moves;

    /** {@code movesOf} gives the numbers of the moves that a step made, by that step's number. */
    PlayedCall(TracedCall traced, CheckedProgram checked, Map<Integer, List<Integer>> movesOf) {
        this.traced = traced;
        this.checked = checked;
        signature = signatureOf(traced, checked);
        for (TraceStep step : traced.steps()) {
            List<Integer> made = movesOf.getOrDefault(step.number(), List.of());
            made.forEach(move -> lines.add(new Line(step, null, move)));
            if (step.callee().isPresent()) {
                lines.add(new Line(step, new PlayedCall(step.callee().get(), checked, movesOf), 0));
            } else if (made.isEmpty()) {
                lines.add(new Line(step, null, 0));
            }
        }
        moves = lines.stream().mapToInt(this::movesOf).sum();
    }

    private static CallSignature signatureOf(TracedCall call, CheckedProgram checked) {
        Map<String, String> arguments = new LinkedHashMap<>();
        call.arguments().forEach(argument -> arguments.put(argument.name(), argument.text()));
        String name = call.function().isEmpty() ? checked.program().name() : call.function();
        Job job = checked.roles().jobs().get(call);
        if (job == null) {
            int size = call.arguments().stream()
                    .flatMapToInt(argument -> argument.number().stream())
                    .findFirst()
                    .orElse(0);
            return new CallSignature(
                    name, size, List.of(), 1, Optional.of(new CallSignature.Written(arguments, List.of())));
        }

        return new CallSignature(
                name,
                job.disks(),
                List.of(job.from(), job.spare(), job.to()),
                1,
                Optional.of(new CallSignature.Written(arguments, checked.roles().pegParameters())));
    }

    /** How many legal moves {@code line} makes, with those of the call that it makes. */
    private int movesOf(Line line) {
        return line.callee() != null ? line.callee().moves : line.move() > 0 && !isRefused(line) ? 1 : 0;
    }

    /** Whether {@code line} tries the first illegal move, or one after it. */
    boolean isRefused(Line line) {
        return line.move() > checked.report().moves().length().intValue();
    }

    /** Each line that moves something is a step of the plan. A call that leaves all its moves to another has that one's. */
    @Override
    public void emit(StepRecorder steps) {
        long parts = lines.stream().filter(line -> movesOf(line) > 0).count();
        boolean hasStage = false;
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            String tag = Integer.toString(index);
            PlayedCall callee = line.callee();
            if (callee != null && parts == 1 && callee.moves > 0) {
                steps.continueWith(tag, callee);
                continue;
            }
            if (movesOf(line) > 0 && parts <= MAX_PLAN_STEPS) {
                Message name = Message.of("program.line", line.step().line());
                if (!hasStage) {
                    steps.stage(name);
                    hasStage = true;
                }
                steps.step(name, name);
            }
            if (callee != null) {
                steps.call(tag, callee);
            } else if (movesOf(line) > 0) {
                Move move = checked.moves().get(line.move() - 1).move();
                steps.move(tag, move.from(), move.to());
            } else {
                steps.pass(tag);
            }
        }
    }

    @Override
    public CallSignature signature() {
        return signature;
    }
}
