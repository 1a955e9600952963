package hanoi.solver.listing;

import hanoi.model.Puzzle;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Moment;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A solver's source code as students see it, assembled from this package's resource files. In those files, a comment
 * {@code #@ tag} or {@code //@ tag} at the end of a line links that line to the step that the solver emits with the
 * same tag.
 *
 * @param parts the names of the resource files, ordered so that each function is defined before it is called, as C
 *     requires
 */
public record Listing(List<String> parts) {
    /** What the listings call the source, the spare and the target. */
    public static final List<String> PEG_PARAMETERS = List.of("src", "via", "dst");

    private static final Pattern TAGGED = Pattern.compile("(.*?)(?: +(?:#|//)@ (\\S+))?");
    private static final Pattern NAME = Pattern.compile("(\\w+)\\(");
    private static final Map<String, String> FILES = new ConcurrentHashMap<>();

    /** A line of code and its tag, which is empty if it has none. */
    public record Line(String code, String tag) {}

    /** One function of a listing. */
    public record Routine(String name, List<Line> lines) {
        /** The index of the line tagged {@code tag}, or −1 if there is none. */
        public int indexOf(String tag) {
            return lines.stream().map(Line::tag).toList().indexOf(tag);
        }
    }

    public static Listing of(String... parts) {
        return new Listing(List.of(parts));
    }

    /** The functions that students step through, which leaves out helpers such as {@code move}. */
    public List<Routine> routines(CodeLanguage codeLanguage, Puzzle puzzle) {
        return allRoutines(codeLanguage, puzzle)
                .filter(routine -> routine.indexOf(Moment.ENTRY) == 0)
                .toList();
    }

    /** A whole program that makes the call {@code root}, and prints a line for each move. */
    public String program(CodeLanguage codeLanguage, Puzzle puzzle, CallSignature root) {
        String functions = allRoutines(codeLanguage, puzzle)
                .map(routine -> routine.lines().stream()
                        .map(line -> codeLanguage.functionIndent + line.code())
                        .collect(Collectors.joining("\n")))
                .collect(Collectors.joining(codeLanguage.betweenFunctions));
        String pegs = root.pegs().stream().map(peg -> ", " + peg).collect(Collectors.joining());
        return readResource("program", codeLanguage)
                .replace("$functions", functions)
                .replace("$call", root.name() + "(" + root.sizes() + pegs + ")");
    }

    private Stream<Routine> allRoutines(CodeLanguage codeLanguage, Puzzle puzzle) {
        return parts.stream()
                .map(part -> readResource(part, codeLanguage)
                        .replace("$colours", Integer.toString(puzzle.colours()))
                        .replace("$sizes", Integer.toString(puzzle.sizes())))
                .flatMap(text -> Arrays.stream(text.split("\n\n")))
                .map(text -> new Routine(
                        NAME.matcher(text).results().findFirst().orElseThrow().group(1),
                        text.lines().map(Listing::parseLine).toList()));
    }

    private static Line parseLine(String text) {
        Matcher parts = TAGGED.matcher(text);
        return parts.matches() && parts.group(2) != null
                ? new Line(parts.group(1), parts.group(2))
                : new Line(text, "");
    }

    private static String readResource(String part, CodeLanguage codeLanguage) {
        return FILES.computeIfAbsent(part + "." + codeLanguage.extension, name -> {
            try (InputStream in = Objects.requireNonNull(Listing.class.getResourceAsStream(name), name)) {
                return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
