package hanoi.solver.route;

import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;

/** Knows the way to one goal from every position. Once it exists, it answers within milliseconds. */
public interface RouteFinder {
    /** How routes are found for a puzzle. */
    enum Method {
        /** One colour: worked out size by size, and shortest by proof. */
        REASONED,
        /** Few colours and sizes: shortest by exhaustive search. */
        SEARCHED,
        /** Too many positions to search: legal, but not known to be shortest. */
        BUILT;

        public static Method of(Puzzle puzzle) {
            return puzzle.colours() == 1 ? REASONED : DistanceTable.canSearch(puzzle) ? SEARCHED : BUILT;
        }

        public Message explanation() {
            return Message.of("method." + name().toLowerCase(Locale.ROOT));
        }
    }

    Timeline routeFrom(Position position);

    default BigInteger movesFrom(Position position) {
        return routeFrom(position).length();
    }

    /** The guide to the goal of {@code puzzle}, which may take a second or so of searching. */
    static RouteFinder to(Puzzle puzzle, ProgressListener progress) {
        return ifReady(puzzle).orElseGet(() -> DistanceTable.search(puzzle, progress));
    }

    /** The guide, if it needs no search or the search has been done. */
    static Optional<RouteFinder> ifReady(Puzzle puzzle) {
        return Method.of(puzzle) == Method.SEARCHED
                ? DistanceTable.cached(puzzle)
                : Optional.of(position -> RouteBuilder.between(puzzle.rules(), position, puzzle.goal()));
    }
}
