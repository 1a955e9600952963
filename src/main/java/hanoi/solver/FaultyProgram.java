package hanoi.solver;

import static hanoi.model.Peg.A;
import static hanoi.model.Peg.B;
import static hanoi.model.Peg.C;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.solver.algorithms.Classic;
import hanoi.solver.algorithms.ThreeColourTextbook;
import hanoi.timeline.Call;
import hanoi.timeline.seek.CallTimeline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Example programs with mistakes that students really make or copy. Each gives the moves that such a program prints.
 */
public enum FaultyProgram {
    /** The first recursive call does not swap the spare and the target. */
    UNSWAPPED("classic", 3, () -> unswapped(3, A, B, C)),
    /** The spare and the target are confused in the outermost call. */
    WRONG_PEG("classic", 3, () -> movesOf(new Classic(3, A, C, B), "classic")),
    /** The program sets up disks n to 0, which is n + 1 disks, but moves only n of them. */
    ONE_TOO_FEW("classic", 4, () -> movesOf(new Classic(3, A, B, C), "classic")),
    /** The classic solver is handed in for the adjacent puzzle. */
    JUMPS("adjacent", 3, () -> movesOf(new Classic(3, A, B, C), "classic")),
    /** The body of the last loop is wrongly indented under an {@code if}, so its last round is lost. */
    LAST_ROUND("three-colour", 3, () -> withoutLast(3, movesOf(new ThreeColourTextbook(3), "three-colour")));

    private final String puzzle;
    private final int sizes;

    @SuppressWarnings("ImmutableEnumChecker") // The suppliers have no state.
    private final Supplier<List<Move>> moves;

    FaultyProgram(String puzzle, int sizes, Supplier<List<Move>> moves) {
        this.puzzle = puzzle;
        this.sizes = sizes;
        this.moves = moves;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** What the program was meant to solve. */
    public Setup setup() {
        return Setup.of(Catalogue.named(puzzle), sizes);
    }

    public String output() {
        return moves.get().stream()
                .map(move -> "Move disk from " + move.from() + " to " + move.to() + "\n")
                .collect(Collectors.joining());
    }

    private static List<Move> unswapped(int n, Peg from, Peg via, Peg to) {
        return n == 0
                ? List.of()
                : Stream.of(
                                unswapped(n - 1, from, via, to),
                                List.of(new Move(from, to)),
                                unswapped(n - 1, via, from, to))
                        .flatMap(List::stream)
                        .toList();
    }

    private static List<Move> movesOf(Call call, String puzzle) {
        List<Move> all = new ArrayList<>();
        new CallTimeline(
                        Catalogue.named(puzzle).puzzle(call.signature().sizes()).start(), call)
                .movesAfter(BigInteger.ZERO)
                .forEachRemaining(all::add);
        return all;
    }

    private static List<Move> withoutLast(int count, List<Move> all) {
        return all.subList(0, all.size() - count);
    }
}
