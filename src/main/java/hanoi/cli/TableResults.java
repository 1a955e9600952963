package hanoi.cli;

import hanoi.check.Report;
import hanoi.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A class at a glance: a row for each file, with how it was read underneath, and a tally. */
final class TableResults implements Results {
    private static final int VERDICT_WIDTH = 12;
    private static final int MOVES_WIDTH = 8;

    private final Terminal terminal;
    private final Words words;
    private final int fileWidth;
    private int checked;
    private int passed;

    TableResults(Terminal terminal, List<Path> files) throws IOException {
        this.terminal = terminal;
        words = terminal.words();
        String heading = words.say("results.file");
        fileWidth = Stream.concat(Stream.of(heading), files.stream().map(Path::toString))
                .mapToInt(TableResults::width)
                .max()
                .orElse(0);
        terminal.print(List.of(
                row(heading, words.say("results.verdict"), words.say("results.moves"), words.say("results.message"))));
    }

    @Override
    public void add(String file, Report report) throws IOException {
        checked++;
        passed += report.verdict().passes() ? 1 : 0;
        List<String> lines = new ArrayList<>();
        lines.add(row(
                Results.shown(file),
                words.say("verdict." + report.verdict().id()),
                report.moves().length().toString(),
                words.say(report.message())));
        report.notes().forEach(note -> lines.add(row("", "", "", words.say(note))));
        lines.add(row("", "", "", words.say("results.reading", report.reading())));
        terminal.print(lines);
    }

    @Override
    public void finish() throws IOException {
        terminal.print(List.of("", words.say("results.tally", passed, checked)));
    }

    private String row(String file, String verdict, String moves, String message) {
        return file + padding(file, fileWidth) + "  " + verdict + padding(verdict, VERDICT_WIDTH)
                + padding(moves, MOVES_WIDTH) + moves + "  " + message;
    }

    private static String padding(String text, int columns) {
        return " ".repeat(Math.max(0, columns - width(text)));
    }

    /** East Asian characters take two columns of a terminal. */
    private static int width(String text) {
        return text.codePoints().map(letter -> letter >= 0x2E80 ? 2 : 1).sum();
    }
}
