package hanoi.cli;

import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.model.Phrase;
import hanoi.text.Words;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** All that is known about one text, with the towers where it went wrong. */
record FullResult(Terminal terminal) implements Results {
    @Override
    public void add(String file, Report report) throws IOException {
        Words words = terminal.words();
        List<String> lines = new ArrayList<>();
        lines.add(words.say(
                "results.heading", Phrase.of("verdict." + report.verdict().id()), report.message()));
        report.notes().forEach(note -> lines.add(words.say(note)));
        TextTowers towers = new TextTowers(report.setup().puzzle());
        if (report.mistake().isPresent()) {
            Report.Mistake mistake = report.mistake().get();
            lines.addAll(List.of("", words.say("results.before", mistake.line())));
            lines.addAll(towers.draw(
                    report.moves().at(BigInteger.valueOf(mistake.after())).position()));
        } else if (report.verdict() != Verdict.UNREADABLE) {
            lines.addAll(List.of("", words.say("results.end")));
            lines.addAll(towers.draw(report.end()));
        }
        if (report.verdict() == Verdict.UNFINISHED || report.verdict() == Verdict.WRONG_PEG) {
            lines.addAll(List.of("", words.say("results.goal")));
            lines.addAll(towers.draw(report.setup().puzzle().goal()));
        }
        lines.addAll(List.of("", words.say("results.reading", report.reading())));
        terminal.print(lines);
    }
}
