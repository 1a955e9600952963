package hanoi.solver;

import hanoi.model.Puzzle;
import hanoi.solver.route.RouteFinder;
import hanoi.timeline.Timeline;

/** One way to get from a puzzle's start to its goal. */
public interface Solver {
    String TEXTBOOK = "textbook";
    String SHORTEST = "shortest";

    /** The solver that works between any two positions. It asks a {@link RouteFinder} for the moves. */
    Solver ROUTE_FINDING = new Solver() {
        @Override
        public String name() {
            return SHORTEST;
        }

        @Override
        public Timeline solve(Puzzle puzzle) {
            return RouteFinder.to(puzzle).routeFrom(puzzle.start());
        }
    };

    /** As typed after {@code --solver}. */
    String name();

    Timeline solve(Puzzle puzzle);
}
