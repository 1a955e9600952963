package hanoi.solver;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.lesson.Arranging;
import hanoi.lesson.Errands;
import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Progress;
import hanoi.model.Puzzle;
import hanoi.model.Rules;
import hanoi.model.Tray;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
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

class RoutesTest {
    private static Setup setup(String puzzle, String start, String goal) {
        return new Choice(puzzle, null, start, goal).setup();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "distances.tsv", delimiter = '\t', numLinesToSkip = 1)
    void knownDistances(String puzzle, String start, String goal, int moves) {
        Setup setup = setup(puzzle, start, goal);
        assertThat(replayed(setup.puzzle(), setup.timeline())).isEqualTo(moves);
    }

    @ParameterizedTest
    @CsvSource({"colour-swap, 3 10 29 67 147 310", "colour-rotate, 5 22 62 150"})
    void theSearchedPuzzlesHaveTheirKnownCounts(String name, String counts) {
        Variant variant = Catalogue.named(name);
        assertThat(IntStream.rangeClosed(1, variant.mostSizes())
                        .mapToObj(sizes -> Setup.of(variant, sizes))
                        .map(setup -> Integer.toString(replayed(setup.puzzle(), setup.timeline()))))
                .containsExactly(counts.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"classic, 4, 81", "adjacent, 3, 27", "two-colour, 2, 144", "three-colour, 1, 60"})
    void everyPairOfPositionsGetsAShortestRoute(String name, int sizes, int positions) {
        Variant variant = Catalogue.named(name);
        Set<Position> all =
                distancesFrom(variant.rules(), variant.puzzle(sizes).start()).keySet();
        assertThat(all).hasSize(positions);
        for (Position goal : all) {
            distancesFrom(variant.rules(), goal).forEach((start, distance) -> {
                Puzzle puzzle = new Puzzle(name, variant.rules(), sizes, start, goal);
                assertThat(replayed(puzzle, Solver.GUIDED.solve(puzzle)))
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
        assertThat(route.at(BigInteger.ONE).turn().orElseThrow().tray()).isEqualTo(Tray.plain(100));
        assertThat(route.at(route.length()).position()).isEqualTo(setup.puzzle().goal());
    }

    @ParameterizedTest
    @CsvSource({"adjacent, 100, true", "two-colour, 7, false", "three-colour, 5, false", "three-colour, 100, false"})
    void scatteredPositionsAreJoinedAtAnySizeAndHintsMakeProgress(String name, int sizes, boolean minimal) {
        Lesson lesson = new Lesson(Setup.of(Catalogue.named(name), sizes));
        Random random = new Random(5);
        for (int round = 0; round < 5; round++) {
            lesson.enter(Mode.ARRANGE);
            for (Arranging.End end : Arranging.End.values()) {
                lesson.arranging().show(end);
                lesson.arranging().shuffle(random);
            }
            lesson.finishArranging();
            Timeline route = lesson.solution();
            assertThat(lesson.setup().isMinimal()).isEqualTo(minimal);
            assertThat(route.at(route.length()).position())
                    .isEqualTo(lesson.puzzle().goal());
            BigInteger some = route.length().divide(BigInteger.valueOf(3));
            assertThat(Guide.to(lesson.puzzle(), Progress.IGNORED)
                            .movesFrom(route.at(some).position()))
                    .isEqualTo(route.length().subtract(some));
            if (sizes < 10) {
                assertThat(replayed(lesson.puzzle(), route))
                        .isEqualTo(route.length().intValueExact());
            }
        }
    }

    @Test
    void aCancelledSearchLeavesTheLessonAlone() {
        Lesson lesson = new Lesson(Setup.of(Catalogue.named("classic"), 3));
        Deque<Runnable> waiting = new ArrayDeque<>();
        lesson.errands().runOn(waiting::add, waiting::add);
        Setup searched = setup("two-colour", null, "3y 3b 1y/2b 2y 1b/-");
        lesson.choose(searched);
        assertThat(lesson.errands().running()).hasSize(1);
        lesson.errands().cancel(Errands.Kind.SOLUTION);
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
        assertThat(lesson.puzzle().name()).isEqualTo("classic");
        assertThat(searched.needsSearch()).isTrue();
    }

    /** The number of moves, each of which must be legal, and the last of which must reach the goal. */
    private static int replayed(Puzzle puzzle, Timeline route) {
        Position position = puzzle.start();
        int count = 0;
        for (Iterator<Move> moves = route.movesAfter(BigInteger.ZERO); moves.hasNext(); count++) {
            Move move = moves.next();
            assertThat(puzzle.rules().refusal(position, move)).isEmpty();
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
