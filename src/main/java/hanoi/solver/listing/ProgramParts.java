package hanoi.solver.listing;

import hanoi.model.Peg;
import hanoi.model.PegNames;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The parts that a {@link Syntax} puts together as a whole program. The pegs' names stand in one place only, as the
 * values of the constants A, B and C, so no name can disturb the code or its comments.
 *
 * @param functions the text of each function, ending with a line break
 * @param declaredAhead the functions that are called before they are defined, as when two call each other
 * @param call the call that solves the puzzle
 */
record ProgramParts(PegNames pegs, List<String> functions, List<Routine> declaredAhead, String call) {
    /** As in {@code A = "x", B = "y", C = "z"}, with each name written by {@code literal}. */
    String constants(UnaryOperator<String> literal) {
        return Peg.firstPegs(pegs.names().size()).stream()
                .map(peg -> peg + " = " + literal.apply(pegs.of(peg)))
                .collect(Collectors.joining(", "));
    }

    /** Whether what the program prints is the same in every encoding. */
    boolean printsAscii() {
        return pegs.toString().chars().allMatch(c -> c < 128);
    }
}
