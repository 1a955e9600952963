package hanoi.timeline;

import hanoi.support.Message;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * What one call does and why, in the words that its solver gave while emitting it. The plan of {@code hanoi(4)} has one
 * stage of three steps:
 *
 * <pre>
 * Park disks 1–3 on B    to uncover disk 4        moves 1–7
 * Disk 4 to C            nothing is in its way    move 8
 * Disks 1–3 to C         on top of disk 4         moves 9–15
 * </pre>
 */
public record Plan(List<Stage> stages) {
    /** The plan of moves that come with no explanation. */
    public static final Plan NONE = new Plan(List.of());

    /** A run of moves that has a place in the timeline. */
    public sealed interface Part {
        BigInteger firstMove();

        BigInteger lastMove();

        /** What to call it, from the longest name to the shortest. */
        List<Message> names();

        default BigInteger length() {
            return lastMove().subtract(firstMove()).add(BigInteger.ONE);
        }
    }

    /** Steps that get something done for good, such as settling one size. */
    public record Stage(Message title, List<Step> steps) implements Part {
        @Override
        public List<Message> names() {
            return List.of(title, title.form("short"), title.form("tiny"));
        }

        @Override
        public BigInteger firstMove() {
            return steps.get(0).firstMove();
        }

        @Override
        public BigInteger lastMove() {
            return steps.get(steps.size() - 1).lastMove();
        }
    }

    /**
     * One thing to do, and the reason for it.
     *
     * @param endLine how many lines of the timeline have run when the step is done
     * @param call the call that makes the step's moves, unless the step makes them itself
     */
    public record Step(
            Message action,
            Message reason,
            BigInteger firstMove,
            BigInteger lastMove,
            BigInteger endLine,
            Optional<Frame> call)
            implements Part {
        @Override
        public List<Message> names() {
            return List.of(action);
        }

        public Moment end(Timeline timeline) {
            return timeline.at(StepUnit.LINE, endLine);
        }
    }

    public boolean isEmpty() {
        return stages.isEmpty();
    }

    public List<Step> steps() {
        return stages.stream().flatMap(stage -> stage.steps().stream()).toList();
    }

    /** The step that {@code moment} belongs to. There is none before the first line has run. */
    public Optional<Step> stepAt(Moment moment) {
        List<Step> steps = steps();
        if (steps.isEmpty() || moment.lines().signum() == 0) {
            return Optional.empty();
        }
        return steps.stream()
                .filter(step -> step.endLine().compareTo(moment.lines()) >= 0)
                .findFirst()
                .or(() -> Optional.of(steps.get(steps.size() - 1)));
    }

    public Stage stageOf(Step step) {
        return stages.stream()
                .filter(stage -> stage.steps().contains(step))
                .findFirst()
                .orElseThrow();
    }

    /** The parts that a scrubber names: the stages, or the steps if there is only one stage. */
    public List<Part> chapters() {
        return List.copyOf(stages.size() == 1 ? steps() : stages);
    }
}
