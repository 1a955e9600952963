package hanoi.cli.report;

import hanoi.check.Report;
import hanoi.cli.Terminal;
import hanoi.solver.listing.Notation;
import hanoi.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Prints a table with a row for each file, a note under each row on how it was read, and a count of passes. */
public final class TableReportPrinter implements ReportPrinter {
    private static final int VERDICT_WIDTH = 12;
    private static final int MOVES_WIDTH = 8;

    private final Terminal terminal;

    private final int fileWidth;
    private int checked;
    private int passed;

    public TableReportPrinter(Terminal terminal, List<Path> files) throws IOException {
        this.terminal = terminal;
        Messages messages = terminal.messages();
        String heading = messages.get("results.file");
        fileWidth = Stream.concat(Stream.of(heading), files.stream().map(Path::toString))
                .mapToInt(Terminal::columns)
                .max()
                .orElse(0);
        terminal.print(List.of(row(
                heading,
                messages.get("results.verdict"),
                messages.get("results.moves"),
                messages.get("results.message"))));
    }

    @Override
    public void add(String file, Report report, Notation notation) throws IOException {
        Messages messages = new Messages(terminal.language(), notation);
        checked++;
        passed += report.verdict().passes() ? 1 : 0;
        List<String> lines = new ArrayList<>();
        lines.add(row(
                ReportPrinter.printableName(file),
                messages.get("verdict." + report.verdict().id()),
                report.moves().length().toString(),
                messages.get(report.message())));
        report.notes().forEach(note -> lines.add(row("", "", "", messages.get(note))));
        lines.add(row("", "", "", messages.get("results.reading", report.reading())));
        terminal.print(lines);
    }

    @Override
    public void finish() throws IOException {
        terminal.print(List.of("", terminal.messages().get("results.tally", passed, checked)));
    }

    private String row(String file, String verdict, String moves, String message) {
        return file + padding(file, fileWidth) + "  " + verdict + padding(verdict, VERDICT_WIDTH)
                + padding(moves, MOVES_WIDTH) + moves + "  " + message;
    }

    private static String padding(String text, int columns) {
        return " ".repeat(Math.max(0, columns - Terminal.columns(text)));
    }
}
