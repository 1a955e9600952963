package hanoi.solver;

import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.solver.listing.Listing;
import hanoi.solver.listing.Notation;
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
        if (routed.isStandard()) {
            return routed.with(type.solver(Solver.SHORTEST));
        }
        RouteFinder.to(routed.puzzle()).requireAvailable();
        return routed;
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

    /** Whether the puzzle's algorithms apply: its start is the usual one, and so is its goal or else a whole tower. */
    public boolean isStandard() {
        return isDefault() || target().isPresent();
    }

    /** Whether the type and the number of disks say all that there is to say about the puzzle. */
    public boolean isDefault() {
        return puzzle.equals(type.puzzle(puzzle.sizes()));
    }

    /** The peg that the tower goes to, if the puzzle is to carry one whole tower from A. */
    public Optional<Peg> target() {
        return type.targets().stream()
                .filter(peg -> puzzle.goal().tower(peg).height() == puzzle.sizes())
                .filter(peg -> puzzle.start().tower(Peg.A).height() == puzzle.sizes())
                .findFirst();
    }

    /**
     * This setup with its tower going to {@code wanted}, or to the last peg if that is empty or not in the puzzle. A
     * setup that has no {@link #target} stays as it is.
     */
    public Setup withTarget(Optional<Peg> wanted) {
        int sizes = puzzle.sizes();
        Puzzle other = wanted.filter(type.targets()::contains)
                .map(peg -> type.puzzle(sizes, peg))
                .orElseGet(() -> type.puzzle(sizes));
        return target().isPresent() ? new Setup(type, other, solver) : this;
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
        return timeline(Notation.DEFAULT);
    }

    /** The same moves as {@link #timeline()}, made by the calls of the listing in {@code notation}. */
    public Timeline timeline(Notation notation) {
        return solver instanceof Algorithm algorithm ? algorithm.solve(puzzle, notation) : solver.solve(puzzle);
    }

    /** Whether the solver makes as few moves as any solution can. */
    public boolean isMinimal() {
        return timeline().length().equals(fewestMoves());
    }

    /** The algorithms that carry one tower are proved minimal, so they answer even where no search could. */
    public BigInteger fewestMoves() {
        return target().isPresent()
                ? type.solver(Solver.SHORTEST).solve(puzzle).length()
                : RouteFinder.to(puzzle).movesFrom(puzzle.start());
    }

    /** How many moves this solver makes in the standard puzzle with {@code sizes} sizes. */
    public BigInteger movesAt(int sizes) {
        return sizes == 0
                ? BigInteger.ZERO
                : of(type, sizes).withTarget(target()).with(solver).timeline().length();
    }

    /** The solver's code. Throws {@link BadInputException} if it has none. */
    public Listing listing(Notation notation) {
        return algorithm()
                .orElseThrow(() -> new BadInputException(
                        "error.listing", RouteFinder.to(puzzle).explanation()))
                .version(puzzle, notation)
                .listing();
    }

    /** How the algorithm's moves are counted. There must be an {@link #algorithm}. */
    public MoveCount moveCount(Notation notation) {
        return algorithm().orElseThrow().version(puzzle, notation).count();
    }

    /** The {@link #listing} as a complete program. */
    public String program(Notation notation, Function<Message, String> wording) {
        return listing(notation)
                .program(
                        timeline(notation).root().orElseThrow().signature(),
                        notation.forPegs(puzzle.rules().pegs()),
                        wording);
    }
}
