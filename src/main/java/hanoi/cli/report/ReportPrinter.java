package hanoi.cli.report;

import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.solver.listing.Notation;
import java.io.IOException;
import java.util.Optional;

/** Prints each file's report as soon as it is ready, so that the reports never all have to be held in memory. */
public interface ReportPrinter {
    /** @param notation has the names that the report gives the pegs */
    void add(String file, Report report, Notation notation) throws IOException;

    default void finish() throws IOException {}

    /** The line of the illegal move, if there is one. */
    static Optional<Integer> illegalLine(Report report) {
        return report.mistake()
                .filter(mistake -> report.verdict() == Verdict.ILLEGAL)
                .map(Report.Mistake::line);
    }

    /** The file's name with control characters replaced, since a terminal could treat them as commands. */
    static String printableName(String file) {
        return file.replaceAll("\\p{Cc}", "?");
    }
}
