package hanoi.solver;

import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Rules;
import hanoi.support.BadInputException;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of puzzle, at no particular size.
 *
 * @param name as typed after {@code --puzzle}
 * @param colours how many trays there are of each size
 * @param solvers the first is the default
 */
public record PuzzleType(
        String name,
        Rules rules,
        int colours,
        int maxSizes,
        IntFunction<Position> start,
        IntFunction<Position> goal,
        List<Solver> solvers) {
    /** The name is enough to tell puzzles apart, and the rest is slow to hash. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PuzzleType type && name.equals(type.name);
    }

    /** Three disks, or six with colours. */
    public int defaultSizes() {
        return colours == 1 ? 3 : 6 / colours;
    }

    public Puzzle puzzle(int sizes) {
        return new Puzzle(name, rules, sizes, start.apply(sizes), goal.apply(sizes));
    }

    /** The sizes that {@code disks} disks make up. A count that this puzzle cannot have is {@link BadInputException}. */
    public int sizesOf(BigInteger disks) {
        if (disks.signum() <= 0 || disks.compareTo(BigInteger.valueOf((long) maxSizes * colours)) > 0) {
            throw new BadInputException("error.disks.range", name, colours, maxSizes * colours, disks);
        }
        int count = disks.intValue();
        if (count % colours != 0) {
            int lower = Math.max(colours, count - count % colours);
            throw new BadInputException(
                    colours == 2 ? "error.disks.even" : "error.disks.multiple", name, lower, lower + colours, colours);
        }
        return count / colours;
    }

    /** The solver called {@code wanted}, in any letter case. A textbook solver that is minimal is also the shortest. */
    public Solver solver(String wanted) {
        String id = wanted.toLowerCase(Locale.ROOT);
        return solvers.stream()
                .filter(solver -> solver.name().equals(id))
                .findFirst()
                .or(() -> id.equals(Solver.SHORTEST) ? Optional.of(solvers.get(0)) : Optional.empty())
                .orElseThrow(() -> new BadInputException(
                        "error.solver",
                        wanted,
                        name,
                        Stream.concat(solvers.stream().map(Solver::name), Stream.of(Solver.SHORTEST))
                                .distinct()
                                .toList()));
    }
}
