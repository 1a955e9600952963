package hanoi.solver;

import hanoi.model.Phrase;
import hanoi.model.Position;
import hanoi.model.Progress;
import hanoi.model.Puzzle;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;

/** Knows the way to one goal from every position. Once it exists, it answers within milliseconds. */
public interface Guide {
    /** How routes are found for a puzzle. */
    enum Method {
        /** One colour: worked out size by size, and shortest by proof. */
        REASONED,
        /** Few colours and sizes: shortest by exhaustive search. */
        SEARCHED,
        /** Too many positions to search: legal, but not known to be shortest. */
        BUILT;

        public static Method of(Puzzle puzzle) {
            return puzzle.colours() == 1 ? REASONED : Distances.canSearch(puzzle) ? SEARCHED : BUILT;
        }

        public Phrase explanation() {
            return Phrase.of("method." + name().toLowerCase(Locale.ROOT));
        }
    }

    Timeline routeFrom(Position position);

    default BigInteger movesFrom(Position position) {
        return routeFrom(position).length();
    }

    /** The guide to the goal of {@code puzzle}, which may take a second or so of searching. */
    static Guide to(Puzzle puzzle, Progress progress) {
        return ready(puzzle).orElseGet(() -> Distances.search(puzzle, progress));
    }

    /** The guide, if it needs no search or the search has been done. */
    static Optional<Guide> ready(Puzzle puzzle) {
        return Method.of(puzzle) == Method.SEARCHED
                ? Distances.kept(puzzle)
                : Optional.of(position -> Route.between(puzzle.rules(), position, puzzle.goal()));
    }
}
