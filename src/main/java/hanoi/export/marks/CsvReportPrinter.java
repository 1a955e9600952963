package hanoi.export.marks;

import hanoi.check.Report;
import hanoi.program.CheckedProgram;
import hanoi.program.ProgramRemarks;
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
    private final boolean withPrograms;

    CsvReportPrinter(Writer out, boolean withPrograms) throws IOException {
        this.withPrograms = withPrograms;
        this.out = out;
        // Without a byte order mark, Excel reads UTF-8 in the system's code page.
        out.write("\uFEFFfile,verdict,moves,line,message,reading,notes"
                + (withPrograms ? ",source_line,recursive\n" : "\n"));
    }

    @Override
    public void add(MarkedRow row, Notation notation) throws IOException {
        Report report = row.report();
        Messages messages = new Messages(Language.ENGLISH, notation);
        Stream<String> cells = Stream.of(
                row.file(),
                report.verdict().id(),
                report.moves().length().toString(),
                ReportPrinter.illegalLine(report).map(String::valueOf).orElse(""),
                row.printable(messages.get(report.message())),
                row.printable(messages.get(report.reading())),
                row.printable(row.notes().stream().map(messages::get).collect(Collectors.joining(" "))));
        Stream<String> all = withPrograms ? Stream.concat(cells, programCells(row)) : cells;
        out.append(all.map(CsvCell::of).collect(Collectors.joining(",", "", "\n")))
                .flush();
    }

    private static Stream<String> programCells(MarkedRow row) {
        return Stream.of(
                row.program()
                        .flatMap(CheckedProgram::fault)
                        .map(fault -> Integer.toString(fault.line().number()))
                        .orElse(""),
                row.remarks()
                        .filter(ProgramRemarks::showsWhetherRecursive)
                        .map(remarks -> Boolean.toString(remarks.checked().isRecursive()))
                        .orElse(""));
    }
}
