package hanoi.solver;

import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.solver.listing.CodeLanguage;
import hanoi.solver.route.RouteFinder;
import hanoi.support.BadInputException;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** What a user has chosen to look at: a puzzle and one of its solvers. */
public record Setup(PuzzleType type, Puzzle puzzle, Solver solver) {
    /** The puzzle from its own start to its own goal, by its default solver. */
    public static Setup of(PuzzleType type, int sizes) {
        return new Setup(type, type.puzzle(sizes), type.solvers().get(0));
    }

    /** The shortest known way between two positions of the same trays. */
    public static Setup between(PuzzleType type, Position start, Position goal) {
        int sizes = start.trays().size() / type.colours();
        Setup guided = new Setup(type, new Puzzle(type.name(), type.rules(), sizes, start, goal), Solver.GUIDED);
        return guided.isStandard() ? guided.with(type.solver(Solver.SHORTEST)) : guided;
    }

    /** The puzzle {@code other} at the nearest size that it has, by a solver of the same name as this one if it has one. */
    public Setup like(PuzzleType other, int sizes) {
        Setup standard = of(other, Math.max(1, Math.min(other.maxSizes(), sizes)));
        Optional<String> name = algorithm().map(Algorithm::name);
        return other.solvers().stream()
                .filter(candidate -> name.equals(Optional.of(candidate.name())))
                .findFirst()
                .map(standard::with)
                .orElse(standard);
    }

    public Setup with(Solver other) {
        return new Setup(type, puzzle, other);
    }

    /** The same puzzle and goal from another position, by the shortest known way. */
    public Setup from(Position start) {
        return between(type, start, puzzle.goal());
    }

    /** Whether the start and the goal are the puzzle's own. */
    public boolean isStandard() {
        return puzzle.equals(type.puzzle(puzzle.sizes()));
    }

    /** Those that can solve this puzzle from this start to this goal. */
    public List<Solver> solvers() {
        return isStandard() ? type.solvers() : List.of(Solver.GUIDED);
    }

    public Optional<Algorithm> algorithm() {
        return solver instanceof Algorithm algorithm ? Optional.of(algorithm) : Optional.empty();
    }

    /** Builds the solution. That takes a few milliseconds, unless it {@link #needsSearch}. */
    public Timeline timeline() {
        return solver.solve(puzzle);
    }

    public boolean needsSearch() {
        return algorithm().isEmpty() && RouteFinder.ifReady(puzzle).isEmpty();
    }

    public boolean isMinimal() {
        return solver.isMinimalFor(puzzle);
    }

    /** How many moves this solver makes at another number of sizes. */
    public BigInteger movesAt(int sizes) {
        return of(type, sizes).with(solver).timeline().length();
    }

    /** The solver as a whole program, for this size. A solver with no listing is {@link BadInputException}. */
    public String program(CodeLanguage codeLanguage) {
        Algorithm algorithm = algorithm()
                .orElseThrow(() -> new BadInputException(
                        "error.listing", RouteFinder.Method.of(puzzle).explanation()));
        return algorithm
                .listing()
                .program(
                        codeLanguage,
                        puzzle,
                        algorithm.root().apply(puzzle.sizes()).signature());
    }
}
