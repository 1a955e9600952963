package hanoi.solver;

import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.solver.listing.CodeLanguage;
import hanoi.solver.route.RouteFinder;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What a user has chosen to look at: a puzzle and one of its solvers. */
public record Setup(PuzzleType type, Puzzle puzzle, Solver solver) {
    /** The puzzle with its standard start and goal, and its default solver. */
    public static Setup of(PuzzleType type, int sizes) {
        return new Setup(type, type.puzzle(sizes), type.solvers().get(0));
    }

    /** A setup that takes a shortest route between two positions, which must hold the same trays. */
    public static Setup between(PuzzleType type, Position start, Position goal) {
        int sizes = start.trays().size() / type.colours();
        Setup routed = new Setup(type, new Puzzle(type.name(), type.rules(), sizes, start, goal), Solver.ROUTE_FINDING);
        return routed.isStandard() ? routed.with(type.solver(Solver.SHORTEST)) : routed;
    }

    /**
     * A similar setup for the puzzle type {@code other}. It has the allowed size nearest to {@code sizes}, and the
     * solver with the same name as this one, or else the default solver.
     */
    public Setup similarFor(PuzzleType other, int sizes) {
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

    /** The same puzzle and goal from another start, solved by a shortest route. */
    public Setup startingFrom(Position start) {
        return between(type, start, puzzle.goal());
    }

    /** Whether the start and the goal are the standard ones for this type of puzzle. */
    public boolean isStandard() {
        return puzzle.equals(type.puzzle(puzzle.sizes()));
    }

    /** The solvers that can handle this start and goal. */
    public List<Solver> solvers() {
        return isStandard() ? type.solvers() : List.of(Solver.ROUTE_FINDING);
    }

    public Optional<Algorithm> algorithm() {
        return solver instanceof Algorithm algorithm ? Optional.of(algorithm) : Optional.empty();
    }

    /** Builds the solution, which is quick however many moves it has. */
    public Timeline timeline() {
        return solver.solve(puzzle);
    }



    /** Whether the solver makes as few moves as any solution can. */
    public boolean isMinimal() {
        return timeline().length().equals(fewestMoves());
    }

    public BigInteger fewestMoves() {
        return RouteFinder.to(puzzle).movesFrom(puzzle.start());
    }

    /** How many moves this solver makes in the standard puzzle with {@code sizes} sizes. */
    public BigInteger movesAt(int sizes) {
        return of(type, sizes).with(solver).timeline().length();
    }

    /** The solver's code as a complete program. Throws {@link BadInputException} if the solver has no listing. */
    public String program(CodeLanguage codeLanguage, Function<Message, String> wording) {
        Algorithm algorithm = algorithm()
                .orElseThrow(() -> new BadInputException(
                        "error.listing", RouteFinder.to(puzzle).explanation()));
        return algorithm
                .listing()
                .program(algorithm.root().apply(puzzle.sizes()).signature(), codeLanguage, wording);
    }
}
