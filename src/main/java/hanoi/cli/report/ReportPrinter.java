package hanoi.cli.report;

import hanoi.check.Report;
import hanoi.check.Verdict;
import java.io.IOException;
import java.util.Optional;

/** Prints each file's report as soon as it is known, so that a whole class is never held in memory. */
public interface ReportPrinter {
    void add(String file, Report report) throws IOException;

    default void finish() throws IOException {}

    /** The line of the illegal move, if there is one. */
    static Optional<Integer> illegalLine(Report report) {
        return report.mistake()
                .filter(mistake -> report.verdict() == Verdict.ILLEGAL)
                .map(Report.Mistake::line);
    }

    /** A file's name, without anything that a terminal would take for a command. */
    static String shown(String file) {
        return file.replaceAll("\\p{Cc}", "?");
    }
}
