package hanoi.solver.listing;

import hanoi.model.PegNames;
import hanoi.support.Message;
import hanoi.timeline.CallSignature;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A solver's source code as students see it, in any {@link CodeLanguage}. Its comments are messages, which the caller's
 * {@code wording} puts into English or Chinese.
 */
public final class Listing {

    private final List<Routine> routines;

    /**
     * A line of code, or a comment on the code below it.
     *
     * @param depth how many levels it is indented
     * @param tag the tag of the solver's step that runs this line, or empty if there is none
     */
    public record Line(int depth, String text, String tag, boolean isComment) {}

    /** The functions are printed in this order. */
    Listing(Routine... routines) {
        this.routines = List.of(routines);
    }

    /** The lines of the function called {@code name}, as {@code notation} writes them. */
    public List<Line> lines(String name, Notation notation, Function<Message, String> wording) {
        Routine routine = routines.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        return RoutinePrinter.print(routine, notation, wording);
    }

    /** The lines of each function. */
    public List<List<Line>> functions(Notation notation, Function<Message, String> wording) {
        return routines.stream()
                .map(routine -> RoutinePrinter.print(routine, notation, wording))
                .toList();
    }

    /** The number of the first line that has {@code tag}, counted from 1. Comments have no numbers. */
    public static int numberOf(String tag, List<Line> lines) {
        return lines.stream()
                        .filter(line -> !line.isComment())
                        .map(Line::tag)
                        .toList()
                        .indexOf(tag)
                + 1;
    }

    /** A whole program that makes the call {@code root}, and prints a line for each move. */
    public String program(CallSignature root, Notation notation, Function<Message, String> wording) {
        Notation letters = notation.with(
                Notation.Setting.PEGS, PegNames.letters(PegNames.MAX_PEGS).toString());
        List<String> functions = new ArrayList<>();
        List<Routine> declaredAhead = new ArrayList<>();
        for (Routine routine : routines) {
            if (routines.subList(0, functions.size()).stream().anyMatch(earlier -> earlier.calls(routine))) {
                declaredAhead.add(new RoutineNames(routine, letters).head());
            }
            functions.add(RoutinePrinter.print(routine, letters, wording).stream()
                    .map(line -> "    ".repeat(line.depth()) + line.text() + "\n")
                    .collect(Collectors.joining()));
        }
        return notation.language()
                .syntax()
                .program(new ProgramParts(notation.pegs(), functions, declaredAhead, letters.call(root)));
    }
}
