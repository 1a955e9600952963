package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.options.PegOption;
import hanoi.options.ReadingOptions;
import hanoi.solver.PuzzleOptions;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** Shorthand for the checker's tests. */
final class Checks {
    private Checks() {}

    /** The options of {@code hanoi check} that make an assignment. */
    static final class Options {
        @Mixin
        PuzzleOptions puzzle;

        @Mixin
        PegOption pegs;

        @Mixin
        ReadingOptions reading;

        /** From options as they would be typed, except that a value needs no quotes. */
        static Options of(String typed) {
            String[] words = Arrays.stream((" " + typed).split(" --"))
                    .skip(1)
                    .map(option -> "--" + option.replaceFirst(" ", "="))
                    .toArray(String[]::new);
            return CommandLine.populateCommand(new Options(), words);
        }

        Assignment assignment() {
            return reading.assignment(puzzle, pegs);
        }
    }

    static Assignment assignment(String options) {
        return Options.of(options).assignment();
    }

    static Report check(byte[] bytes, Assignment assignment) {
        return Checker.check(new ByteArrayInputStream(bytes), assignment, ProgressListener.NONE);
    }

    /** Whether the report gives no verdict, and says which encoding it assumed and how to give another. */
    static boolean asksForEncoding(Report report) {
        return report.verdict() == Verdict.UNREADABLE
                && explained(report).matches(".*assumed to be \\S+: .*--encoding.*");
    }

    static Report check(String text, String options) {
        return Checker.check(text, assignment(options), ProgressListener.NONE);
    }

    /** Such as {@code illegal 2 line 3}: the verdict, the legal moves, and the line that stopped them. */
    static String summary(Report report) {
        boolean stopped = report.verdict() == Verdict.ILLEGAL || report.verdict() == Verdict.UNREADABLE;
        return report.verdict().id() + " " + report.moves().length()
                + report.mistake()
                        .filter(mistake -> stopped)
                        .map(mistake -> " line " + mistake.line())
                        .orElse("");
    }

    /** Everything the report says, in English. Wording it in Chinese too shows that no sentence is broken there. */
    static String explained(Report report) {
        List<Message> all = Stream.of(List.of(report.message()), report.notes(), List.of(report.reading()))
                .flatMap(List::stream)
                .toList();
        assertThat(all.stream().map(Messages.in(Language.CHINESE)::get)).noneMatch(String::isBlank);
        return all.stream().map(Messages.in(Language.ENGLISH)::get).collect(Collectors.joining(" "));
    }
}
