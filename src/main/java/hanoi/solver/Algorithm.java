package hanoi.solver;

import hanoi.model.Puzzle;
import hanoi.solver.listing.Listing;
import hanoi.timeline.Call;
import hanoi.timeline.Timeline;
import hanoi.timeline.seek.CallTimeline;
import java.util.function.IntFunction;

/**
 * A solver that has source code to show. It works only from its puzzle's standard start to its standard goal.
 *
 * @param root gives the outermost call for a number of sizes
 */
public record Algorithm(String name, IntFunction<Call> root, Listing listing, MoveCountFormula formula)
        implements Solver {
    @Override
    public Timeline solve(Puzzle puzzle) {
        return new CallTimeline(puzzle.start(), root.apply(puzzle.sizes()));
    }
}
