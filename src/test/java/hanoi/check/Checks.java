package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.PegNames;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.SetupParser;
import hanoi.support.Message;
import hanoi.support.MoveTemplate;
import hanoi.support.ProgressListener;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shorthand for the checker's tests. */
final class Checks {
    private Checks() {}

    /** From options as they would be typed, except that a value needs no quotes. */
    static Assignment assignment(String options) {
        if (options.contains("--target any")) {
            return assignment(options.replace("--target any", "")
                            .replace("  --", " --")
                            .strip())
                    .withAnyTarget();
        }
        Map<String, String> values = Arrays.stream((" " + options).split(" --"))
                .skip(1)
                .map(option -> option.split(" ", 2))
                .collect(Collectors.toMap(option -> option[0], option -> option[1]));
        boolean anyTarget = values.remove("target", "any");
        Setup setup = SetupParser.parse(
                values.get("puzzle"),
                values.get("disks"),
                values.get("start"),
                values.get("goal"),
                values.get("target"));
        boolean sized = Stream.of("disks", "start", "goal").anyMatch(values::containsKey);
        return new Assignment(
                Optional.ofNullable(values.get("puzzle")).map(Catalogue::named),
                sized ? Optional.of(setup) : Optional.empty(),
                setup.target().filter(peg -> !sized && values.containsKey("target")),
                anyTarget,
                Optional.ofNullable(values.get("pegs")).map(pegs -> new PegNames(List.of(pegs.split(",")))),
                Optional.ofNullable(values.get("template")).map(MoveTemplate::new),
                Optional.empty());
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
