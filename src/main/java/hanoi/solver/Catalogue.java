package hanoi.solver;

import static hanoi.model.Colour.BLUE;
import static hanoi.model.Colour.PLAIN;
import static hanoi.model.Colour.RED;
import static hanoi.model.Colour.YELLOW;
import static hanoi.model.Tower.EMPTY;
import static hanoi.solver.Solver.SHORTEST;
import static hanoi.solver.Solver.TEXTBOOK;

import hanoi.model.Colour;
import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Rules;
import hanoi.model.Tower;
import hanoi.model.Tray;
import hanoi.solver.algorithms.ThreeColourShortest;
import hanoi.solver.algorithms.ThreeColourTextbook;
import hanoi.solver.algorithms.TwoColourShortest;
import hanoi.solver.algorithms.TwoColourTextbook;
import hanoi.solver.listing.ColourListings;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * The list of all puzzles, each with its rules, start, goal and solvers.
 *
 * <pre>{@code
 * PuzzleType classic = Catalogue.named("classic");
 * Puzzle puzzle = classic.puzzle(3); // from 3 2 1/-/- to -/-/3 2 1
 * Timeline solution = classic.solver("textbook").solve(puzzle);
 * solution.length();                 // 7
 * }</pre>
 *
 * <p>The window, the commands and the tests of every solver all work from this list, so a new puzzle is added here.
 */
public final class Catalogue {
    public static final int MAX_SIZES = 100;

    private static final List<PuzzleType> TYPES = List.of(
            new PuzzleType(
                    "classic",
                    Rules.allLinked(3),
                    1,
                    MAX_SIZES,
                    n -> Position.of(tower(n, PLAIN), EMPTY, EMPTY),
                    n -> Position.of(EMPTY, EMPTY, tower(n, PLAIN)),
                    List.of(TowerAlgorithms.CLASSIC, TowerAlgorithms.ITERATIVE)),
            new PuzzleType(
                    "adjacent",
                    Rules.neighboursLinked(3),
                    1,
                    MAX_SIZES,
                    n -> Position.of(tower(n, PLAIN), EMPTY, EMPTY),
                    n -> Position.of(EMPTY, EMPTY, tower(n, PLAIN)),
                    List.of(TowerAlgorithms.ADJACENT)),
            new PuzzleType(
                    "two-colour",
                    Rules.allLinked(3),
                    2,
                    MAX_SIZES,
                    n -> Position.of(tower(n, BLUE, YELLOW), EMPTY, EMPTY),
                    n -> Position.of(EMPTY, tower(n, YELLOW), tower(n, BLUE)),
                    List.of(
                            new Algorithm(
                                    TEXTBOOK,
                                    Message.of("idea.colours.textbook"),
                                    TwoColourTextbook::new,
                                    ColourListings.twoColourTextbook(),
                                    new MoveCountFormula("T(n − 1) + 2^(n+1) − 1", 1, "2^(n+2) − n − 5", 1, 0)),
                            new Algorithm(
                                    SHORTEST,
                                    Message.of("idea.colours.shortest"),
                                    TwoColourShortest::new,
                                    ColourListings.twoColourShortest(),
                                    new MoveCountFormula(
                                            "T(n − 2) + 3·2^n − 3", 2, "2^(n+2) − n − 5 − floor(n/2)", 1, 0)))),
            new PuzzleType(
                    "three-colour",
                    Rules.allLinked(3),
                    3,
                    MAX_SIZES,
                    n -> Position.of(tower(n, BLUE, YELLOW, RED), EMPTY, EMPTY),
                    n -> Position.of(tower(n, RED), tower(n, YELLOW), tower(n, BLUE)),
                    List.of(
                            new Algorithm(
                                    TEXTBOOK,
                                    Message.of("idea.colours.textbook"),
                                    ThreeColourTextbook::new,
                                    ColourListings.threeColourTextbook(),
                                    new MoveCountFormula("T(n − 1) + 9·2^(n−1) − 3", 2, "9·2^n − 3·n − 6", 2, 0)),
                            new Algorithm(
                                    SHORTEST,
                                    Message.of("idea.colours.shortest"),
                                    ThreeColourShortest::new,
                                    ColourListings.threeColourShortest(),
                                    new MoveCountFormula("T(n − 1) + 9·2^(n−1) − 3", 2, "9·2^n − 3·n − 10", 1, 0)))),
            new PuzzleType(
                    "cyclic",
                    new Rules(3, Move.parseAll("AB BC CA")),
                    1,
                    MAX_SIZES,
                    n -> Position.of(tower(n, PLAIN), EMPTY, EMPTY),
                    n -> Position.of(EMPTY, EMPTY, tower(n, PLAIN)),
                    List.of(TowerAlgorithms.CYCLIC)),
            new PuzzleType(
                    "four-peg",
                    Rules.allLinked(4),
                    1,
                    MAX_SIZES,
                    n -> Position.of(tower(n, PLAIN), EMPTY, EMPTY, EMPTY),
                    n -> Position.of(EMPTY, EMPTY, EMPTY, tower(n, PLAIN)),
                    List.of(TowerAlgorithms.FRAME_STEWART)),
            new PuzzleType(
                    "colour-swap",
                    Rules.allLinked(3),
                    2,
                    MAX_SIZES,
                    n -> Position.of(striped(n, BLUE, YELLOW), striped(n, YELLOW, BLUE), EMPTY),
                    n -> Position.of(tower(n, YELLOW), tower(n, BLUE), EMPTY),
                    List.of(Solver.ROUTE_FINDING)),
            new PuzzleType(
                    "colour-rotate",
                    Rules.allLinked(3),
                    3,
                    MAX_SIZES,
                    n -> Position.of(tower(n, RED), tower(n, YELLOW), tower(n, BLUE)),
                    n -> Position.of(tower(n, BLUE), tower(n, RED), tower(n, YELLOW)),
                    List.of(Solver.ROUTE_FINDING)));

    private Catalogue() {}

    /** All the puzzle types. The first is the default. */
    public static List<PuzzleType> types() {
        return TYPES;
    }

    /** The puzzle called {@code name}, in any letter case and with either spelling of "colour". */
    public static PuzzleType named(String name) {
        String id = name.toLowerCase(Locale.ROOT).replace("color", "colour");
        return TYPES.stream()
                .filter(type -> type.name().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "error.puzzle",
                        name,
                        TYPES.stream().map(PuzzleType::name).toList()));
    }

    /**
     * A tower of n sizes that has one tray of each colour for every size. The colours are listed from the bottom up.
     */
    private static Tower tower(int n, Colour... colours) {
        Tower tower = EMPTY;
        for (int size = n; size >= 1; size--) {
            for (Colour colour : colours) {
                tower = tower.push(new Tray(size, colour));
            }
        }
        return tower;
    }

    /** A tower with one tray of each of n sizes, in alternating colours. */
    private static Tower striped(int n, Colour bottom, Colour next) {
        return Tower.of(IntStream.range(0, n)
                .mapToObj(level -> new Tray(n - level, level % 2 == 0 ? bottom : next))
                .toList());
    }
}
