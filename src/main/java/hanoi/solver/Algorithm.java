package hanoi.solver;

import hanoi.model.Puzzle;
import hanoi.solver.listing.Listing;
import hanoi.timeline.Call;
import hanoi.timeline.Timeline;
import hanoi.timeline.seek.CallTimeline;
import java.util.function.IntFunction;

/**
 * A solver with a listing. It works from its puzzle's own start to its own goal.
 *
 * @param root the outermost call for a number of sizes
 * @param minimalTo the most sizes at which proof or exhaustive search has shown that nothing is shorter
 */
public record Algorithm(String name, IntFunction<Call> root, int minimalTo, Listing listing, MoveCountFormula formula)
        implements Solver {
    @Override
    public Timeline solve(Puzzle puzzle) {
        return new CallTimeline(puzzle.start(), root.apply(puzzle.sizes()));
    }

    @Override
    public boolean isMinimalFor(Puzzle puzzle) {
        return puzzle.sizes() <= minimalTo;
    }
}
