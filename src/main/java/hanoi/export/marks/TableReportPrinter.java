package hanoi.export.marks;

import hanoi.check.Report;
import hanoi.check.submission.Submission;
import hanoi.check.submission.UniqueNames;
import hanoi.solver.listing.Notation;
import hanoi.text.AsciiTowers;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Prints a table with a row for each file, a note under each row on how it was read, and a count of passes. */
final class TableReportPrinter implements ReportPrinter {
    private static final int VERDICT_WIDTH = 12;
    private static final int MOVES_WIDTH = 8;

    private final Writer out;
    private final Language language;

    private final int fileWidth;
    private int checked;
    private int passed;

    TableReportPrinter(Writer out, Language language, List<Submission> submissions) throws IOException {
        this.out = out;
        this.language = language;
        Messages messages = Messages.in(language);
        String heading = messages.get("results.file");
        fileWidth = Stream.concat(Stream.of(heading), submissions.stream().map(Submission::name))
                .mapToInt(AsciiTowers::columns)
                .max()
                .orElse(0);
        ReportPrinter.print(
                List.of(row(
                        heading,
                        messages.get("results.verdict"),
                        messages.get("results.moves"),
                        messages.get("results.message"))),
                out);
    }

    @Override
    public void add(MarkedRow marked, Notation notation) throws IOException {
        Report report = marked.report();
        Messages messages = new Messages(language, notation);
        checked++;
        passed += report.verdict().passes() ? 1 : 0;
        List<String> lines = new ArrayList<>();
        lines.add(row(
                UniqueNames.printable(marked.file()),
                messages.get("verdict." + report.verdict().id()),
                report.moves().length().toString(),
                messages.get(report.lead())));
        marked.remarks().stream()
                .flatMap(remarks -> remarks.all().stream())
                .forEach(remark -> lines.add(row("", "", "", messages.get(remark))));
        report.afterLead().forEach(note -> lines.add(row("", "", "", messages.get(note))));
        lines.add(row("", "", "", messages.get("results.reading", report.reading())));
        ReportPrinter.print(lines.stream().map(marked::printable).toList(), out);
    }

    @Override
    public void finish() throws IOException {
        ReportPrinter.print(List.of("", Messages.in(language).get("results.tally", passed, checked)), out);
    }

    private String row(String file, String verdict, String moves, String message) {
        return file + padding(file, fileWidth) + "  " + verdict + padding(verdict, VERDICT_WIDTH)
                + padding(moves, MOVES_WIDTH) + moves + "  " + message;
    }

    private static String padding(String text, int columns) {
        return " ".repeat(Math.max(0, columns - AsciiTowers.columns(text)));
    }
}
