package hanoi.solver.route;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.ArrangeMode;
import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Rules;
import hanoi.model.Tray;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.solver.SetupParser;
import hanoi.solver.Solver;
import hanoi.timeline.Timeline;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RoutesTest {
    private static Setup setup(String puzzle, String start, String goal) {
        return SetupParser.parse(puzzle, null, start, goal, null);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "distances.tsv", delimiter = '\t', numLinesToSkip = 1)
    void knownDistances(String puzzle, String start, String goal, int moves) {
        Setup setup = setup(puzzle, start, goal);
        assertThat(replayed(setup.puzzle(), setup.timeline())).isEqualTo(moves);
    }

    @ParameterizedTest
    @CsvSource({"colour-swap, 3 10 29 67 147 310", "colour-rotate, 5 22 62 150"})
    void swapAndRotateHaveTheirKnownCounts(String name, String counts) {
        PuzzleType type = Catalogue.named(name);
        assertThat(IntStream.rangeClosed(1, counts.split(" ", -1).length)
                        .mapToObj(sizes -> Setup.of(type, sizes))
                        .map(setup -> Integer.toString(replayed(setup.puzzle(), setup.timeline()))))
                .containsExactly(counts.split(" "));
    }

    /** One puzzle for each kind of rules and trays, since routes depend on nothing else. */
    static Collection<String> puzzles() {
        return Catalogue.types().stream()
                .collect(Collectors.toMap(
                        type -> List.of(type.rules(), type.colours()),
                        PuzzleType::name,
                        (first, later) -> first,
                        LinkedHashMap::new))
                .values();
    }

    /** Each size can lie in the same number of ways, whatever the other sizes do. */
    private static int positionsOfOneSize(PuzzleType type) {
        return IntStream.range(0, type.colours())
                .map(placed -> type.rules().pegs() + placed)
                .reduce(1, (a, b) -> a * b);
    }

    private static int mostSizesWithin(int positions, PuzzleType type) {
        return (int) (Math.log(positions) / Math.log(positionsOfOneSize(type)));
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void largerRoutesAreAsShortAsBreadthFirstSearchFinds(String name) {
        PuzzleType type = Catalogue.named(name);
        Puzzle usual = type.puzzle(mostSizesWithin(5000, type));
        Random random = new Random(15);
        Position start = usual.start().scattered(random);
        Map<Position, Integer> distances = distancesFrom(type.rules(), start);
        for (int trial = 0; trial < 20; trial++) {
            Setup setup = Setup.between(type, start, start.scattered(random));
            assertThat(replayed(setup.puzzle(), setup.timeline()))
                    .isEqualTo(distances.get(setup.puzzle().goal()));
        }
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void everyPairOfPositionsGetsAShortestRoute(String name) {
        PuzzleType type = Catalogue.named(name);
        int sizes = mostSizesWithin(150, type);
        Set<Position> all =
                distancesFrom(type.rules(), type.puzzle(sizes).start()).keySet();
        assertThat(all).hasSize((int) Math.pow(positionsOfOneSize(type), sizes));
        for (Position start : all) {
            distancesFrom(type.rules(), start).forEach((goal, distance) -> {
                Puzzle puzzle = new Puzzle(name, type.rules(), sizes, start, goal);
                assertThat(replayed(puzzle, Solver.ROUTE_FINDING.solve(puzzle)))
                        .as("%s to %s", start, goal)
                        .isEqualTo(distance);
            });
        }
    }

    @Test
    void theLargestOfAHundredDisksMovesTwiceWhereThatIsShorter() {
        String rest =
                IntStream.range(1, 100).mapToObj(i -> Integer.toString(100 - i)).collect(Collectors.joining(" "));
        Setup setup = setup("classic", "100/-/" + rest, rest + "/-/100");
        Timeline route = setup.timeline();
        assertThat(route.length()).isEqualTo(BigInteger.TWO.pow(99).add(BigInteger.ONE));
        assertThat(route.at(BigInteger.ONE).trayMove().orElseThrow().tray()).isEqualTo(Tray.plain(100));
        assertThat(route.at(route.length()).position()).isEqualTo(setup.puzzle().goal());
    }

    @ParameterizedTest
    @CsvSource({
        "adjacent, 7",
        "adjacent, 100",
        "cyclic, 7",
        "cyclic, 100",
        "four-peg, 6",
        "four-peg, 9",
        "two-colour, 3",
        "two-colour, 7",
        "two-colour, 100",
        "three-colour, 2",
        "three-colour, 5",
        "three-colour, 100"
    })
    void scatteredPositionsAreJoinedAtAnySizeAndHintsMakeProgress(String name, int sizes) {
        Workspace workspace = new Workspace(Setup.of(Catalogue.named(name), sizes));
        Random random = new Random(5);
        for (int round = 0; round < 5; round++) {
            workspace.enter(ModeId.ARRANGE);
            for (ArrangeMode.End end : ArrangeMode.End.values()) {
                workspace.arrangeMode().show(end);
                workspace.arrangeMode().shuffle(random);
            }
            workspace.finishArranging();
            Timeline route = workspace.player().timeline();
            assertThat(workspace.setup().isMinimal()).isTrue();
            if (sizes <= mostSizesWithin(5000, Catalogue.named(name))) {
                Puzzle puzzle = workspace.puzzle();
                assertThat(route.length().intValueExact())
                        .isEqualTo(distancesFrom(puzzle.rules(), puzzle.start()).get(puzzle.goal()));
            }
            assertThat(route.at(route.length()).position())
                    .isEqualTo(workspace.puzzle().goal());
            BigInteger some = route.length().divide(BigInteger.valueOf(3));
            assertThat(RouteFinder.to(workspace.puzzle())
                            .movesFrom(route.at(some).position()))
                    .isEqualTo(route.length().subtract(some));
            if (sizes < 10) {
                assertThat(replayed(workspace.puzzle(), route))
                        .isEqualTo(route.length().intValueExact());
            }
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "ties.tsv", delimiter = '\t', numLinesToSkip = 1)
    void tiesAreAlwaysBrokenTheSameWay(String puzzle, String start, String goal, String moves) {
        assertThat(setup(puzzle, start, goal).timeline().movesAfter(BigInteger.ZERO))
                .toIterable()
                .containsExactlyElementsOf(Move.parseAll(moves));
    }

    @Test
    void theUsualPuzzlesHaveTheirKnownMinima() throws IOException {
        assertThat(rowsOf("minima.tsv")).hasSizeGreaterThanOrEqualTo(91).allSatisfy(row -> {
            Setup setup = SetupParser.parse(
                    row[0],
                    String.valueOf(
                            Integer.parseInt(row[1]) * Catalogue.named(row[0]).colours()),
                    null,
                    null,
                    row[2].isEmpty() ? null : row[2]);
            Puzzle puzzle = setup.puzzle();
            assertThat(setup.fewestMoves()).isEqualTo(new BigInteger(row[3]));
            Timeline route =
                    RouteFinder.to(puzzle).isAvailable() ? Solver.ROUTE_FINDING.solve(puzzle) : setup.timeline();
            assertThat(route.length()).isEqualTo(new BigInteger(row[3]));
            assertThat(route.at(route.length()).position()).isEqualTo(puzzle.goal());
        });
    }

    @Test
    void largerPairsHaveTheirKnownDistances() throws IOException {
        assertThat(rowsOf("routes.tsv")).hasSizeGreaterThanOrEqualTo(32).allSatisfy(row -> {
            Setup setup = setup(row[0], row[1], row[2]);
            assertThat(setup.fewestMoves()).isEqualTo(new BigInteger(row[3]));
            Timeline route = setup.timeline();
            assertThat(route.at(route.length()).position())
                    .isEqualTo(setup.puzzle().goal());
            if (route.length().bitLength() <= 16) {
                assertThat(replayed(setup.puzzle(), route)).isEqualTo(Integer.parseInt(row[3]));
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"two-colour", "three-colour"})
    void theShortestAlgorithmIsShortestAtEverySize(String name) {
        PuzzleType type = Catalogue.named(name);
        for (int sizes = 1; sizes <= type.maxSizes(); sizes++) {
            assertThat(Setup.of(type, sizes).with(type.solver(Solver.SHORTEST)).isMinimal())
                    .as("%s sizes", sizes)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"two-colour, 4", "three-colour, 2", "three-colour, 3"})
    void routesWrittenSizeBySizeAreAsShortAsBreadthFirstSearchFinds(String name, int sizes) {
        Puzzle usual = Catalogue.named(name).puzzle(sizes);
        Random random = new Random(1883);
        Position goal = usual.goal().scattered(random);
        Map<Position, Integer> distances = distancesFrom(usual.rules(), goal);
        for (int trial = 0; trial < 500; trial++) {
            Puzzle puzzle = new Puzzle(name, usual.rules(), sizes, goal.scattered(random), goal);
            assertThat(replayed(puzzle, new StopsAndHops(puzzle).sizeBySize(puzzle.start())))
                    .as("%s to %s", puzzle.start(), goal)
                    .isEqualTo(distances.get(puzzle.start()));
        }
    }

    /** If four hops are two and a plain pair, then five are three and a plain pair, and so on for ever. */
    @ParameterizedTest
    @CsvSource({"two-colour", "three-colour"})
    void theBestWaysToMakeFourHopsAreThoseForTwoWithTwoPlainOnesAdded(String name) {
        PuzzleType type = Catalogue.named(name);
        WayTable table = WayTable.forColoursOf(type.puzzle(1).start());
        for (int start : table.positions().allOn(Peg.A)) {
            assertThat(table.toLastStop(start, new Stops(Peg.A, Peg.A, 4).examplePegs()))
                    .map(way -> List.of(
                            way.rivalsKey(), way.moves(), way.handedDown().hops()))
                    .containsExactlyInAnyOrderElementsOf(
                            table.toLastStop(start, new Stops(Peg.A, Peg.A, 2).examplePegs()).stream()
                                    .map(way -> List.of(
                                            way.rivalsKey(),
                                            way.moves() + 2 * type.colours(),
                                            way.handedDown().hops() + 4))
                                    .toList());
        }
    }

    private static List<String[]> rowsOf(String table) throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/hanoi/solver/route", table)).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }

    /** The number of moves, each of which must be legal, and the last of which must reach the goal. */
    private static int replayed(Puzzle puzzle, Timeline route) {
        Position position = puzzle.start();
        int count = 0;
        for (Iterator<Move> moves = route.movesAfter(BigInteger.ZERO); moves.hasNext(); count++) {
            Move move = moves.next();
            assertThat(puzzle.rules().violation(position, move)).isEmpty();
            position = position.after(move);
        }
        assertThat(position).isEqualTo(puzzle.goal());
        return count;
    }

    private static Map<Position, Integer> distancesFrom(Rules rules, Position origin) {
        Map<Position, Integer> distances = new HashMap<>(Map.of(origin, 0));
        for (Deque<Position> queue = new ArrayDeque<>(List.of(origin)); !queue.isEmpty(); queue.remove()) {
            for (Move move : rules.legalMoves(queue.element())) {
                Position next = queue.element().after(move);
                if (distances.putIfAbsent(next, distances.get(queue.element()) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }
}
