package hanoi.timeline.seek;

import hanoi.support.Message;
import hanoi.timeline.Frame;
import hanoi.timeline.Plan;
import hanoi.timeline.StepUnit;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;

/** What one call said about its plan while it was emitted. Each note points at one of the call's own lines. */
final class PlanNotes {
    private record StepNote(Message action, Message reason, int index) {}

    private record StageNote(Message title, List<StepNote> steps) {}

    private final List<StageNote> stages = new ArrayList<>();
    private final NavigableSet<Integer> boundaries = new TreeSet<>();
    private int continuation = -1;

    void stage(Message title) {
        stages.add(new StageNote(title, new ArrayList<>()));
    }

    void step(Message action, Message reason, int index) {
        stages.get(stages.size() - 1).steps().add(new StepNote(action, reason, index));
        boundaries.add(index);
    }

    void continueAt(int index) {
        continuation = index;
        boundaries.add(index);
    }

    /** The stages of the occurrence of {@code call} that is {@code frame}. A step that makes no move is left out. */
    List<Plan.Stage> placedIn(CallSummary call, Frame frame) {
        List<Plan.Stage> placed = new ArrayList<>();
        for (StageNote stage : stages) {
            List<Plan.Step> steps = stage.steps().stream()
                    .flatMap(note -> place(note, call, frame).stream())
                    .toList();
            placed.add(new Plan.Stage(stage.title(), steps));
        }
        if (continuation >= 0) {
            CallSummary rest =
                    Objects.requireNonNull(call.steps().get(continuation).callee());
            placed.addAll(rest.stages(call.calleeFrame(frame, continuation).orElseThrow()));
        }
        return placed;
    }

    private Optional<Plan.Step> place(StepNote note, CallSummary call, Frame frame) {
        int last = Objects.requireNonNullElse(
                        boundaries.higher(note.index()), call.steps().size())
                - 1;
        // The test or the head of a loop that follows a step belongs to the next one.
        while (last >= note.index() && call.steps().get(last).moves().equals(call.before(last, StepUnit.MOVE))) {
            last--;
        }
        if (last < note.index()) {
            return Optional.empty();
        }
        CallSummary.Step end = call.steps().get(last);
        return Optional.of(new Plan.Step(
                note.action(),
                note.reason(),
                frame.firstMove().add(call.before(note.index(), StepUnit.MOVE)),
                frame.firstMove().add(end.moves()).subtract(BigInteger.ONE),
                frame.entryLine().add(end.lines()).subtract(BigInteger.ONE),
                call.calleeFrame(frame, last)));
    }
}
