package hanoi.solver;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.Position;
import hanoi.model.Puzzle;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks "shortest" against a breadth-first search that has its own positions and its own rules. */
class ShortestTest {
    @ParameterizedTest
    @CsvSource({"classic, 7", "adjacent, 7", "two-colour, 5", "three-colour, 3"})
    void nothingIsShorterAndOnlyThenIsASolverCalledMinimal(String name, int mostSizes) {
        PuzzleType type = Catalogue.named(name);
        for (int sizes = 1; sizes <= mostSizes; sizes++) {
            Setup setup = Setup.of(type, sizes);
            BigInteger fewest = BigInteger.valueOf(distance(setup.puzzle(), name.equals("adjacent") ? 1 : 2));

            assertThat(setup.with(type.solver(Solver.SHORTEST)).timeline().length())
                    .isEqualTo(fewest);
            for (Solver solver : type.solvers()) {
                Setup choice = setup.with(solver);
                assertThat(choice.isMinimal())
                        .isEqualTo(choice.timeline().length().equals(fewest));
            }
        }
    }

    /** The fewest moves, when a tray may travel at most {@code reach} pegs. */
    private static int distance(Puzzle puzzle, int reach) {
        List<String> goal = towers(puzzle.goal());
        List<List<String>> frontier = List.of(towers(puzzle.start()));
        Set<String> seen = new HashSet<>();
        for (int distance = 0; !frontier.isEmpty(); distance++) {
            if (frontier.contains(goal)) {
                return distance;
            }
            frontier = frontier.stream()
                    .flatMap(towers -> neighbours(towers, reach).stream())
                    .filter(towers -> seen.add(String.join("/", towers)))
                    .toList();
        }
        throw new AssertionError("the goal cannot be reached");
    }

    private static List<List<String>> neighbours(List<String> towers, int reach) {
        List<List<String>> neighbours = new ArrayList<>();
        for (int from = 0; from < towers.size(); from++) {
            for (int to = 0; to < towers.size(); to++) {
                String source = towers.get(from);
                String target = towers.get(to);
                if (from != to
                        && Math.abs(from - to) <= reach
                        && !source.isEmpty()
                        && (target.isEmpty() || source.charAt(0) <= target.charAt(0))) {
                    List<String> next = new ArrayList<>(towers);
                    next.set(from, source.substring(2));
                    next.set(to, source.substring(0, 2) + target);
                    neighbours.add(next);
                }
            }
        }
        return neighbours;
    }

    /** Each tower from the top down, with two characters for a tray: its size and its colour. */
    private static List<String> towers(Position position) {
        return position.towers().stream()
                .map(tower -> tower.trays().stream()
                        .map(tray -> tray.size() + tray.colour().name().substring(0, 1))
                        .reduce("", (below, tray) -> tray + below))
                .toList();
    }
}
