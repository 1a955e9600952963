package hanoi.mode.explain;

import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.solver.Setup;
import hanoi.solver.route.RouteFinder;
import hanoi.support.Message;
import hanoi.timeline.Moment;
import hanoi.timeline.RestOfTimeline;
import hanoi.timeline.Timeline;
import hanoi.timeline.TrayMove;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells how to go on from any point of an attempt. While the attempt keeps to the puzzle's shortest algorithm, so does
 * the advice, so that it agrees with the plan that the class has watched.
 */
public final class Adviser {
    public record Hint(TrayMove trayMove, Message reason) {}

    private final Setup setup;
    private final RouteFinder finder;
    private final Map<Position, BigInteger> distances = new HashMap<>();

    private @Nullable BigInteger fewestMoves;

    public Adviser(Setup setup) {
        this.setup = setup;
        finder = RouteFinder.to(setup.puzzle());
    }

    /** Why there is no advice, if the puzzle is too large for it. Only {@link #fewestMoves} may be asked for then. */
    public Optional<Message> whyUnavailable() {
        return finder.isAvailable() ? Optional.empty() : Optional.of(finder.explanation());
    }

    /** The fewest moves from the start to the goal. */
    public BigInteger fewestMoves() {
        if (fewestMoves == null) {
            fewestMoves = finder.isAvailable() ? movesFrom(setup.puzzle().start()) : setup.fewestMoves();
        }
        return fewestMoves;
    }

    public BigInteger firstWastedMove(Timeline attempt) {
        return finder.firstWastedMove(attempt);
    }

    /** The fewest moves to the goal. Answers are kept, because the board asks on every frame. */
    public BigInteger movesFrom(Position position) {
        return distances.computeIfAbsent(position, finder::movesFrom);
    }

    public Timeline routeFrom(Moment here) {
        return algorithmThrough(here)
                .<Timeline>map(solution -> new RestOfTimeline(solution, here.moves()))
                .orElseGet(() -> finder.routeFrom(here.position()));
    }

    /** There is no hint at the goal. */
    public Optional<Hint> hintAt(Moment here) {
        Puzzle puzzle = setup.puzzle();
        if (here.position().equals(puzzle.goal())) {
            return Optional.empty();
        }
        Timeline route = routeFrom(here);
        Message reason = algorithmThrough(here)
                .map(solution -> MoveExplainer.of(solution.at(here.moves().add(BigInteger.ONE)), solution, puzzle))
                .orElseGet(() -> new RouteExplainer(route, puzzle).firstMove());
        return route.at(BigInteger.ONE).trayMove().map(trayMove -> new Hint(trayMove, reason));
    }

    /** The shortest algorithm's solution, if it has the same position after the same number of moves. */
    private Optional<Timeline> algorithmThrough(Moment here) {
        return setup.startingFrom(setup.puzzle().start())
                .algorithm()
                .map(algorithm -> algorithm.solve(setup.puzzle()))
                .filter(solution -> here.moves().compareTo(solution.length()) <= 0
                        && solution.at(here.moves()).position().equals(here.position()));
    }
}
