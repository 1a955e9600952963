package hanoi.solver;

import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Rules;
import hanoi.model.Tower;
import hanoi.support.BadInputException;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * A kind of puzzle, such as "classic" or "two-colour", before its number of disks is chosen.
 *
 * @param name as typed after {@code --puzzle}
 * @param colours how many trays there are of each size
 * @param start gives the starting position for a number of sizes
 * @param goal gives the goal for a number of sizes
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

    /** The number of sizes that makes three disks, or six in a puzzle with colours. */
    public int defaultSizes() {
        return colours == 1 ? 3 : 6 / colours;
    }

    public Puzzle puzzle(int sizes) {
        return new Puzzle(name, rules, sizes, start.apply(sizes), goal.apply(sizes));
    }

    /**
     * Converts a number of disks to a number of sizes. Throws {@link BadInputException} if this puzzle cannot have that
     * many disks.
     */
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

    /**
     * The solver called {@code wanted}, ignoring case. If there is no separate "shortest" solver, that name gives the
     * default one, which is then already minimal.
     */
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

    /** The pegs on which the tower may be asked to end. There are none if the goal is several towers. */
    public List<Peg> targets() {
        return colours == 1 ? Peg.firstPegs(rules.pegs()).subList(1, rules.pegs()) : List.of();
    }

    /** The puzzle in which the tower ends on {@code target}, which is one of the {@link #targets}. */
    public Puzzle puzzle(int sizes, Peg target) {
        Position first = start.apply(sizes);
        Position last = new Position(first.pegs().stream()
                .map(peg -> peg.equals(target) ? first.tower(Peg.A) : Tower.EMPTY)
                .toList());
        return new Puzzle(name, rules, sizes, first, last);
    }
}
