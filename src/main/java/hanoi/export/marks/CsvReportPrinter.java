package hanoi.export.marks;

import hanoi.check.Report;
import hanoi.solver.listing.Notation;
import hanoi.text.CsvCell;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.IOException;
import java.io.Writer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code check --csv}: a header and one row per file, always in English. */
final class CsvReportPrinter implements ReportPrinter {

    private final Writer out;

    CsvReportPrinter(Writer out) throws IOException {
        this.out = out;
        // Without a byte order mark, Excel reads UTF-8 in the system's code page.
        out.write("\uFEFFfile,verdict,moves,line,message,reading,notes\n");
    }

    @Override
    public void add(String file, Report report, Notation notation) throws IOException {
        Messages messages = new Messages(Language.ENGLISH, notation);
        Stream<String> cells = Stream.of(
                file,
                report.verdict().id(),
                report.moves().length().toString(),
                ReportPrinter.illegalLine(report).map(String::valueOf).orElse(""),
                messages.get(report.message()),
                messages.get(report.reading()),
                report.notes().stream().map(messages::get).collect(Collectors.joining(" ")));
        out.append(cells.map(CsvCell::of).collect(Collectors.joining(",", "", "\n")))
                .flush();
    }
}
