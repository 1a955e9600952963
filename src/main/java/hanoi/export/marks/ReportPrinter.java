package hanoi.export.marks;

import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.solver.listing.Notation;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;

/** Prints each file's report as soon as it is ready, so that the reports never all have to be held in memory. */
interface ReportPrinter {
    /** Prints one report, with the pegs named as in {@code notation}. */
    void add(MarkedRow row, Notation notation) throws IOException;

    default void finish() throws IOException {}

    /** The line of the illegal move, if there is one. */
    static Optional<Integer> illegalLine(Report report) {
        return report.mistake()
                .filter(mistake -> report.verdict() == Verdict.ILLEGAL)
                .map(Report.Mistake::line);
    }

    /** Writes the lines, each ending in a line feed on every system. */
    static void print(List<String> lines, Writer out) throws IOException {
        out.append(String.join("\n", lines)).append('\n').flush();
    }
}
