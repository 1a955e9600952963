package hanoi.solver.listing;

import hanoi.model.Peg;
import hanoi.support.Message;
import hanoi.timeline.CallSignature;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A solver's source code as students see it, in any {@link CodeLanguage}. Its comments are messages, which the caller's
 * {@code wording} puts into English or Chinese.
 */
public final class Listing {
    /** What the listings call the source, the spare and the target. */
    public static final List<String> PEG_PARAMETERS = List.of(Statements.SRC, Statements.VIA, Statements.DST);

    private final List<Routine> routines;

    /**
     * A line of code, or a comment on the code below it.
     *
     * @param depth how many levels it is indented
     * @param tag the tag of the solver's step that runs this line, or empty if there is none
     */
    public record Line(int depth, String text, String tag, boolean isComment) {}

    /** Each function must come before its callers, as C requires. */
    Listing(Routine... routines) {
        this.routines = List.of(routines);
    }

    /** The lines of the function called {@code name}. */
    public List<Line> lines(String name, CodeLanguage codeLanguage, Function<Message, String> wording) {
        Routine routine = routines.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        return RoutinePrinter.print(routine, codeLanguage.syntax(), wording);
    }

    /** The lines of the function called {@code name}, as {@code notation} writes them. */
    public List<Line> lines(String name, Notation notation, Function<Message, String> wording) {
        return lines(name, notation.language(), wording);
    }

    /** A whole program that makes the call {@code root}, and prints a line for each move. */
    public String program(CallSignature root, CodeLanguage codeLanguage, Function<Message, String> wording) {
        List<String> functions = routines.stream()
                .map(routine -> lines(routine.name(), codeLanguage, wording).stream()
                        .map(line -> "    ".repeat(line.depth()) + line.text() + "\n")
                        .collect(Collectors.joining()))
                .toList();
        List<String> pegs = root.pegs().stream().map(Peg::toString).toList();
        return codeLanguage
                .syntax()
                .program(functions, RoutinePrinter.call(root.name(), Integer.toString(root.sizes()), pegs));
    }
}
