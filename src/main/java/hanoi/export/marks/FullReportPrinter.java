package hanoi.export.marks;

import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import hanoi.text.AsciiTowers;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Prints the full report on one text or program, with a drawing of the towers at the mistake or at the end. */
record FullReportPrinter(Writer out, Language language) implements ReportPrinter {
    @Override
    public void add(MarkedRow row, Notation notation) throws IOException {
        Report report = row.report();
        Messages messages = new Messages(language, notation);

        List<String> lines = new ArrayList<>();
        lines.add(messages.get(
                "results.heading", Message.of("verdict." + report.verdict().id()), report.lead()));
        report.afterLead().forEach(note -> lines.add(messages.get(note)));
        row.remarks().ifPresent(remarks -> {
            remarks.recursion().ifPresent(note -> lines.add(messages.get(note)));
            remarks.checked().fault().ifPresent(fault -> {
                lines.add("");
                lines.addAll(new FaultText(messages).lines(fault, remarks));
            });
        });
        AsciiTowers towers = new AsciiTowers(report.setup().puzzle(), notation.pegs());
        if (report.firstMistake().isPresent()) {
            Report.Mistake mistake = report.firstMistake().get();
            // A program's line would be taken for a line of its source.
            Message before = row.program().isPresent()
                    ? Message.of("results.before.move", mistake.after() + 1)
                    : Message.of("results.before", mistake.line());
            lines.addAll(List.of("", messages.get(before)));
            lines.addAll(towers.draw(
                    report.moves().at(BigInteger.valueOf(mistake.after())).position()));
        } else if (report.verdict() != Verdict.UNREADABLE) {
            lines.addAll(List.of("", messages.get("results.end")));
            lines.addAll(towers.draw(report.end()));
        }
        if (report.verdict() == Verdict.UNFINISHED
                || (report.verdict() == Verdict.WRONG_PEG
                        && !report.end().equals(report.setup().puzzle().goal()))) {
            lines.addAll(List.of("", messages.get("results.goal")));
            lines.addAll(towers.draw(report.setup().puzzle().goal()));
        }
        lines.addAll(List.of("", messages.get("results.reading", report.reading())));
        ReportPrinter.print(lines.stream().map(row::printable).toList(), out);
    }
}
