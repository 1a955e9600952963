package hanoi.program.fault;

import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TraceWalk;
import hanoi.program.trace.TracedCall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The moves that were made inside one outermost call. There are none if they are collected and printed later. */
final class SeenMoves {
    private final Map<Integer, List<MadeMove>> byStep = new HashMap<>();

    /** The step after which the output could not be read. */
    private final int lastRead;

    SeenMoves(TracedCall outermost, Evidence evidence) {
        List<TraceStep> steps = TraceWalk.steps(outermost);
        int first = steps.isEmpty() ? 0 : steps.get(0).number();
        int last = steps.isEmpty() ? -1 : steps.get(steps.size() - 1).number();
        for (MadeMove made : mayBeMisread(evidence.report()) ? List.<MadeMove>of() : evidence.moves()) {
            made.step()
                    .map(TraceStep::number)
                    .filter(number -> first <= number && number <= last)
                    .ifPresent(number -> byStep.computeIfAbsent(number, none -> new ArrayList<>())
                            .add(made));
        }
        lastRead = evidence.report().printed().isWhole()
                ? Integer.MAX_VALUE
                : byStep.keySet().stream().max(Integer::compare).orElse(-1);
    }

    /** The checker read to the end and still gave no verdict, and not merely for want of the pegs' order. */
    private static boolean mayBeMisread(Report report) {
        return report.verdict() == Verdict.UNREADABLE
                && report.printed().isWhole()
                && !report.message().key().equals("unread.orders");
    }

    boolean isEmpty() {
        return byStep.isEmpty();
    }

    List<MadeMove> of(TraceStep step) {
        return byStep.getOrDefault(step.number(), List.of());
    }

    /** Whether a move that this call made would be known. */
    boolean areSeenIn(TracedCall call) {
        return !isEmpty() && call.steps().stream().allMatch(step -> step.number() <= lastRead);
    }
}
