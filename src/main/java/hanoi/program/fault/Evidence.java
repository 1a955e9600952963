package hanoi.program.fault;

import hanoi.check.Assignment;
import hanoi.check.Report;
import hanoi.model.Peg;
import hanoi.program.trace.Trace;
import java.util.List;

/**
 * What is known of a run before any line is blamed.
 *
 * @param report the verdict on the moves alone, however the run ended
 * @param towerPegs the peg of each of the trace's towers if the moves are their changes, and otherwise empty
 * @param isPrinted false if the report is on those changes, because the output has no moves
 */
public record Evidence(
        Trace trace,
        Assignment assignment,
        Report report,
        List<MadeMove> moves,
        List<Peg> towerPegs,
        boolean isPrinted) {
    int disks() {
        return report.setup().puzzle().disks();
    }

    /** Where the task wants the tower. */
    Peg target() {
        return assignment.setupFor(disks()).target().orElse(Peg.C);
    }
}
