package hanoi.options;

import hanoi.mode.Bookmark;
import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import hanoi.support.NumberParser;
import hanoi.support.ShellWords;
import hanoi.timeline.StepUnit;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The line of options in a slide. It is only parsed, never run, and can name neither a command nor a file. */
public record SlideOptions(List<String> arguments, Bookmark moment, OptionalInt steps) {
    public static final int MAX_STEPS = 1000;

    /** How Copy command begins the line: {@code hanoi}, the path of the app, or {@code java -jar} and the jar's. */
    private static final Pattern PROGRAM = Pattern.compile("(?i)(.*[/\\\\])?hanoi[\\w-]*(\\.exe|\\.jar)?");

    @Command(name = "hanoi")
    static final class Fields {
        @Mixin
        BookmarkOptions bookmark;

        @Option(names = "--steps", paramLabel = "N")
        @Nullable
        String steps;

        // These belong to the room and not to the lesson. They are allowed so that any copied command can be pasted.
        @Option(
                names = {"--theme", "--lang", "--screen"},
                paramLabel = "NAME")
        void ignoreSetting(String value) {}

        @Option(names = "--present")
        void ignoreFlag(boolean given) {}
    }

    /** Reads {@code line}, whose options take the place of any {@code shared} ones of the same name. */
    public static SlideOptions parse(List<String> shared, String line) {
        List<String> arguments = new ArrayList<>(shared);
        arguments.addAll(withoutProgram(ShellWords.split(line)));
        Fields fields = new Fields();
        try {
            new CommandLine(fields)
                    .setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .parseArgs(arguments.toArray(String[]::new));
        } catch (ParameterException e) {
            throw OptionErrors.stray(e)
                    .map(word -> new BadInputException("error.lesson.word", word))
                    .orElseGet(() -> OptionErrors.reworded(e));
        }
        Bookmark read = withBase(fields.bookmark.read(Optional.empty()));
        // A slide shows no more than it asks for, since a panel may hold the answer to its question.
        Bookmark moment = read.withPanel(read.panel().orElse(read.program().isPresent() ? PanelId.CODE : PanelId.NONE));
        // Opening the moment shows whether its move and its panel exist.
        new Workspace(moment.setup()).open(moment);
        return new SlideOptions(
                arguments, moment, fields.steps == null ? OptionalInt.empty() : OptionalInt.of(count(fields.steps)));
    }

    /** Whether a code block whose fence has {@code label}, which may be empty, holds options and not a listing. */
    public static boolean looksLike(String code, String label) {
        List<String> words;
        try {
            words = ShellWords.split(code);
        } catch (BadInputException unclosedQuote) {
            words = List.of(code.strip().split("\\h+", -1));
        }
        List<String> rest = withoutProgram(words);
        if (rest.isEmpty()) {
            return label.matches("(?i)|hanoi|text|(ba|z)?sh|shell|console|bat|cmd|powershell");
        }
        boolean namesProgram = rest.size() < words.size();
        return rest.get(0).matches("--?[a-z].*")
                || (namesProgram && label.matches("|hanoi") && !code.matches(".*([=(]|::).*"));
    }

    /** The line for a slide that opens at {@code moment}. */
    public static String write(Bookmark moment) {
        // The usual target goes without saying, unless it is to take the place of the teacher's own.
        Optional<String> target = Optional.ofNullable(moment.notation().get(Notation.Setting.TARGET))
                .filter(peg -> moment.setup().isDefault());
        return "hanoi " + BookmarkOptions.write(moment) + ShellWords.option("--target", target);
    }

    /** Another base case runs other lines. So a line's number is counted in the usual one, unless the slide names its own. */
    private static Bookmark withBase(Bookmark moment) {
        Map<Notation.Setting, String> settings = new HashMap<>(moment.notation());
        if (moment.place()
                .filter(place -> place.unit() == StepUnit.LINE && place.count().isPresent())
                .isPresent()) {
            settings.putIfAbsent(Notation.Setting.BASE, Notation.DEFAULT.get(Notation.Setting.BASE));
        }
        return moment.withNotation(settings);
    }

    private static List<String> withoutProgram(List<String> words) {
        int skipped = words.size() >= 3 && words.subList(0, 2).equals(List.of("java", "-jar"))
                ? 3
                : !words.isEmpty() && PROGRAM.matcher(words.get(0)).matches() ? 1 : 0;
        return words.subList(skipped, words.size());
    }

    private static int count(String text) {
        BigInteger steps = NumberParser.parse(text);
        if (steps.signum() < 0 || steps.compareTo(BigInteger.valueOf(MAX_STEPS)) > 0) {
            throw new BadInputException("error.lesson.steps", steps, MAX_STEPS);
        }
        return steps.intValue();
    }
}
