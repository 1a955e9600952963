package hanoi.solver.route;

import hanoi.model.Move;
import hanoi.model.Peg;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some moves of the trays of one size. They come in legs: one that ends at each of the size's own stops, and a last one
 * that ends at its goal.
 *
 * @param end the position that they reach, as {@link OneSizePositions} numbers it
 * @param handedDown the stops that they give to the smaller sizes
 * @param moves how many there are in all the legs
 * @param earlier the way up to the beginning of the last leg, or null if there is only one leg
 */
record Way(int end, Stops handedDown, int moves, @Nullable Way earlier, List<Move> lastLeg)
        implements Unbeaten.Candidate<Way> {
    static Way standingAt(int position) {
        return new Way(position, Stops.NONE, 0, null, List.of());
    }

    /** One more move in the last leg, which leads to {@code position}. */
    Way thenMove(Move move, int position) {
        List<Move> longer = new ArrayList<>(lastLeg);
        longer.add(move);
        return new Way(position, handedDown.then(Stops.at(move.thirdPeg())), moves + 1, earlier, longer);
    }

    /** A stop for this size is one for the smaller sizes too. */
    Way thenStop(Peg peg) {
        return new Way(end, handedDown.then(Stops.at(peg)), moves, earlier, lastLeg);
    }

    Way thenLeg(Way leg) {
        return new Way(leg.end, handedDown.then(leg.handedDown), moves + leg.moves, this, leg.lastLeg);
    }

    List<List<Move>> legs() {
        List<List<Move>> legs = earlier == null ? new ArrayList<>() : earlier.legs();
        legs.add(lastLeg);
        return legs;
    }

    @Override
    public int rivalsKey() {
        return 10 * end + handedDown.firstAndLastKey();
    }

    @Override
    public boolean isAsGoodAs(Way other) {
        return moves <= other.moves && handedDown.hops() <= other.handedDown.hops();
    }
}
