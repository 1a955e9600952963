package hanoi.solver;

import hanoi.model.BadInput;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** What a user has chosen to look at: a puzzle and one of its solvers. */
public record Setup(Variant variant, Puzzle puzzle, Solver solver) {
    /** The puzzle from its own start to its own goal, by its default solver. */
    public static Setup of(Variant variant, int sizes) {
        return new Setup(variant, variant.puzzle(sizes), variant.solvers().get(0));
    }

    /** The shortest known way between two positions of the same trays. */
    public static Setup between(Variant variant, Position start, Position goal) {
        int sizes = start.trays().size() / variant.colours();
        Setup guided =
                new Setup(variant, new Puzzle(variant.name(), variant.rules(), sizes, start, goal), Solver.GUIDED);
        return guided.isUsual() ? guided.with(variant.solver(Solver.SHORTEST)) : guided;
    }

    public Setup with(Solver other) {
        return new Setup(variant, puzzle, other);
    }

    /** The same puzzle and goal from another position, by the shortest known way. */
    public Setup from(Position start) {
        return between(variant, start, puzzle.goal());
    }

    /** Whether the start and the goal are the puzzle's own. */
    public boolean isUsual() {
        return puzzle.equals(variant.puzzle(puzzle.sizes()));
    }

    /** Those that can solve this puzzle from this start to this goal. */
    public List<Solver> solvers() {
        return isUsual() ? variant.solvers() : List.of(Solver.GUIDED);
    }

    public Optional<Algorithm> algorithm() {
        return solver instanceof Algorithm algorithm ? Optional.of(algorithm) : Optional.empty();
    }

    /** Builds the solution. That takes a few milliseconds, unless it {@link #needsSearch}. */
    public Timeline timeline() {
        return solver.solve(puzzle);
    }

    public boolean needsSearch() {
        return algorithm().isEmpty() && Guide.ready(puzzle).isEmpty();
    }

    public boolean isMinimal() {
        return solver.isMinimalFor(puzzle);
    }

    /** How many moves this solver makes at another number of sizes. */
    public BigInteger movesAt(int sizes) {
        return of(variant, sizes).with(solver).timeline().length();
    }

    /** The solver as a whole program, for this size. A solver with no listing is {@link BadInput}. */
    public String program(Dialect dialect) {
        Algorithm algorithm = algorithm()
                .orElseThrow(() ->
                        new BadInput("error.listing", Guide.Method.of(puzzle).explanation()));
        return algorithm
                .listing()
                .program(dialect, puzzle, algorithm.root().apply(puzzle.sizes()).task());
    }
}
