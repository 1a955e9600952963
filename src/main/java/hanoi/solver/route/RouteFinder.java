package hanoi.solver.route;

import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Rules;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.timeline.Timeline;
import java.math.BigInteger;

/**
 * Knows a shortest way to one goal from every position.
 *
 * <pre>{@code
 * Puzzle puzzle = Catalogue.named("two-colour").puzzle(3);
 * RouteFinder.to(puzzle).movesFrom(puzzle.start()); // 23
 * }</pre>
 */
public interface RouteFinder {
    Timeline routeFrom(Position position);

    /** The fewest moves that reach the goal. */
    default BigInteger movesFrom(Position position) {
        return routeFrom(position).length();
    }

    /**
     * The number of the first move of {@code attempt} that brings the goal no nearer. There must be such a move. A
     * wasted move is never won back, so a binary search finds it.
     */
    default BigInteger firstWastedMove(Timeline attempt) {
        BigInteger fewest = movesFrom(attempt.at(BigInteger.ZERO).position());
        BigInteger onRoute = BigInteger.ZERO;
        BigInteger offRoute = attempt.length();
        while (offRoute.subtract(onRoute).compareTo(BigInteger.ONE) > 0) {
            BigInteger middle = onRoute.add(offRoute).divide(BigInteger.TWO);
            if (movesFrom(attempt.at(middle).position()).add(middle).equals(fewest)) {
                onRoute = middle;
            } else {
                offRoute = middle;
            }
        }
        return offRoute;
    }

    /** Tells the user how the routes are found, or why they cannot be. */
    Message explanation();

    /** False if the puzzle is too large for the method. Asking for a route or a distance is then refused. */
    default boolean isAvailable() {
        return true;
    }

    /** Throws {@link BadInputException} unless routes can be found. */
    default void requireAvailable() {
        if (!isAvailable()) {
            throw new BadInputException("error.route", explanation());
        }
    }

    /** Chooses the method that is exact under the puzzle's rules. */
    static RouteFinder to(Puzzle puzzle) {
        Rules rules = puzzle.rules();
        if (rules.pegs() == 3 && puzzle.colours() == 1) {
            return new LargestFirst(puzzle);
        }
        if (rules.equals(Rules.allLinked(3))) {
            return new StopsAndHops(puzzle);
        }
        if (rules.equals(Rules.allLinked(BreadthFirstSearch.PEGS)) && puzzle.colours() == 1) {
            return new BreadthFirstSearch(puzzle);
        }
        throw new IllegalArgumentException("no method finds routes under " + rules);
    }
}
