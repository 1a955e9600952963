package hanoi.solver;

import hanoi.model.Puzzle;
import hanoi.timeline.CallTimeline;
import hanoi.timeline.Timeline;
import java.math.BigInteger;

/** What a user has chosen to look at: a puzzle and one of its solvers. */
public record Setup(Variant variant, Puzzle puzzle, Solver solver) {
    /** The puzzle from its own start to its own goal, by its default solver. */
    public static Setup of(Variant variant, int sizes) {
        return new Setup(variant, variant.puzzle(sizes), variant.solvers().get(0));
    }

    public Setup with(Solver other) {
        return new Setup(variant, puzzle, other);
    }

    /** Builds the solution, which takes a few milliseconds at 100 sizes. */
    public Timeline timeline() {
        return new CallTimeline(puzzle.start(), solver.root().apply(puzzle.sizes()));
    }

    /** Whether proof or search has shown that no solution is shorter. */
    public boolean isMinimal() {
        return puzzle.sizes() <= solver.minimalTo();
    }

    /** How many moves this solver makes at another number of sizes. */
    public BigInteger movesAt(int sizes) {
        return of(variant, sizes).with(solver).timeline().length();
    }

    /** The solver as a whole program, for this size. */
    public String program(Dialect dialect) {
        return solver.listing()
                .program(dialect, puzzle, solver.root().apply(puzzle.sizes()).task());
    }
}
