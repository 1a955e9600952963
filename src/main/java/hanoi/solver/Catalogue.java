package hanoi.solver;

import static hanoi.model.Colour.BLUE;
import static hanoi.model.Colour.PLAIN;
import static hanoi.model.Colour.RED;
import static hanoi.model.Colour.YELLOW;
import static hanoi.model.Peg.A;
import static hanoi.model.Peg.B;
import static hanoi.model.Peg.C;
import static hanoi.model.Tower.EMPTY;
import static hanoi.solver.Solver.SHORTEST;
import static hanoi.solver.Solver.TEXTBOOK;

import hanoi.model.BadInput;
import hanoi.model.Colour;
import hanoi.model.Position;
import hanoi.model.Rules;
import hanoi.model.Tower;
import hanoi.model.Tray;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Every puzzle on offer. The window, the commands and the contract tests all work from this list. */
public final class Catalogue {
    public static final int MOST_SIZES = 100;

    private static final Counting DOUBLING = new Counting("2·T(n − 1) + 1", 1, "2^n − 1", 1, 2);

    private static final List<Variant> VARIANTS = List.of(
            new Variant(
                    "classic",
                    Rules.free(3),
                    1,
                    MOST_SIZES,
                    n -> Position.of(tower(n, PLAIN), EMPTY, EMPTY),
                    n -> Position.of(EMPTY, EMPTY, tower(n, PLAIN)),
                    List.of(
                            new Algorithm(
                                    TEXTBOOK,
                                    n -> new Classic(n, A, B, C),
                                    MOST_SIZES,
                                    Listing.of("classic"),
                                    DOUBLING),
                            new Algorithm("iterative", Iterative::new, MOST_SIZES, Listing.of("iterative"), DOUBLING))),
            new Variant(
                    "adjacent",
                    Rules.neighbours(3),
                    1,
                    MOST_SIZES,
                    n -> Position.of(tower(n, PLAIN), EMPTY, EMPTY),
                    n -> Position.of(EMPTY, EMPTY, tower(n, PLAIN)),
                    List.of(new Algorithm(
                            TEXTBOOK,
                            n -> new Adjacent(n, A, B, C),
                            MOST_SIZES,
                            Listing.of("adjacent"),
                            new Counting("3·T(n − 1) + 2", 1, "3^n − 1", 1, 3)))),
            new Variant(
                    "two-colour",
                    Rules.free(3),
                    2,
                    MOST_SIZES,
                    n -> Position.of(tower(n, BLUE, YELLOW), EMPTY, EMPTY),
                    n -> Position.of(EMPTY, tower(n, YELLOW), tower(n, BLUE)),
                    List.of(
                            new Algorithm(
                                    TEXTBOOK,
                                    TwoColourTextbook::new,
                                    1,
                                    withPiles("two-colour-textbook"),
                                    new Counting("T(n − 1) + 2^(n+1) − 1", 1, "2^(n+2) − n − 5", 1, 0)),
                            new Algorithm(
                                    SHORTEST,
                                    TwoColourShortest::new,
                                    8,
                                    withPiles("two-colour-shortest"),
                                    new Counting("T(n − 2) + 3·2^n − 3", 2, "2^(n+2) − n − 5 − floor(n/2)", 1, 0)))),
            new Variant(
                    "three-colour",
                    Rules.free(3),
                    3,
                    MOST_SIZES,
                    n -> Position.of(tower(n, BLUE, YELLOW, RED), EMPTY, EMPTY),
                    n -> Position.of(tower(n, RED), tower(n, YELLOW), tower(n, BLUE)),
                    List.of(
                            new Algorithm(
                                    TEXTBOOK,
                                    ThreeColourTextbook::new,
                                    0,
                                    withPiles("three-colour-textbook"),
                                    new Counting("T(n − 1) + 9·2^(n−1) − 3", 2, "9·2^n − 3·n − 6", 2, 0)),
                            new Algorithm(
                                    SHORTEST,
                                    ThreeColourShortest::new,
                                    5,
                                    withPiles("three-colour-shortest"),
                                    new Counting("T(n − 1) + 9·2^(n−1) − 3", 2, "9·2^n − 3·n − 10", 1, 0)))),
            new Variant(
                    "colour-swap",
                    Rules.free(3),
                    2,
                    6,
                    n -> Position.of(striped(n, BLUE, YELLOW), striped(n, YELLOW, BLUE), EMPTY),
                    n -> Position.of(tower(n, YELLOW), tower(n, BLUE), EMPTY),
                    List.of(Solver.GUIDED)),
            new Variant(
                    "colour-rotate",
                    Rules.free(3),
                    3,
                    4,
                    n -> Position.of(tower(n, RED), tower(n, YELLOW), tower(n, BLUE)),
                    n -> Position.of(tower(n, BLUE), tower(n, RED), tower(n, YELLOW)),
                    List.of(Solver.GUIDED)));

    private Catalogue() {}

    /** The first is the default. */
    public static List<Variant> variants() {
        return VARIANTS;
    }

    /** The puzzle called {@code name}, in any letter case and with either spelling of "colour". */
    public static Variant named(String name) {
        String id = name.toLowerCase(Locale.ROOT).replace("color", "colour");
        return VARIANTS.stream()
                .filter(variant -> variant.name().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        "error.puzzle",
                        name,
                        VARIANTS.stream().map(Variant::name).toList()));
    }

    private static Listing withPiles(String part) {
        return Listing.of("moves", "pile", part);
    }

    /** A tower of n sizes, each in the given colours from below. */
    private static Tower tower(int n, Colour... colours) {
        Tower tower = EMPTY;
        for (int size = n; size >= 1; size--) {
            for (Colour colour : colours) {
                tower = tower.push(new Tray(size, colour));
            }
        }
        return tower;
    }

    /** A tower of n sizes, one of each, that changes colour at every tray. */
    private static Tower striped(int n, Colour bottom, Colour next) {
        return Tower.of(IntStream.range(0, n)
                .mapToObj(level -> new Tray(n - level, level % 2 == 0 ? bottom : next))
                .toList());
    }
}
