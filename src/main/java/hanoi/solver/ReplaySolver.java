package hanoi.solver;

import hanoi.model.Puzzle;
import hanoi.timeline.Timeline;

/** Wraps existing moves, such as a student's, as a solver, so that they can be played and exported like a solution. */
public record ReplaySolver(Timeline moves) implements Solver {
    @Override
    public String name() {
        return "rerun";
    }

    @Override
    public Timeline solve(Puzzle puzzle) {
        return moves;
    }
}
