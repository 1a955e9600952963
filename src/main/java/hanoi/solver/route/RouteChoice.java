package hanoi.solver.route;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A route in which the moves of the larger sizes have been chosen, and the smaller sizes have only been given stops.
 *
 * @param larger the choice before the latest size was added, or null for the empty choice
 * @param way how the latest size moves, but for its plain hops
 * @param hops how many hops the smaller sizes must make
 * @param moves how many moves the larger sizes make
 */
record RouteChoice(@Nullable RouteChoice larger, Way way, BigInteger hops, BigInteger moves)
        implements Unbeaten.Candidate<RouteChoice> {
    static final RouteChoice EMPTY = new RouteChoice(null, Way.standingAt(0), BigInteger.ZERO, BigInteger.ZERO);

    /**
     * The next size's stops, cut down to three hops at most. The hops left out are best made <em>plain</em>, with each
     * tray going straight across. That turns the trays over, so they are left out in pairs, which change nothing.
     */
    Stops stopsForNextSize() {
        int few = hops.compareTo(BigInteger.TWO) < 0 ? hops.intValue() : hops.testBit(0) ? 3 : 2;
        return new Stops(way.handedDown().first(), way.handedDown().last(), few);
    }

    /** Adds the next size. Each of its plain hops takes one move for each colour, and hands down two hops. */
    RouteChoice extendedBy(Way next, int colours) {
        BigInteger plain = hops.subtract(BigInteger.valueOf(stopsForNextSize().hops()));
        return new RouteChoice(
                this,
                next,
                plain.multiply(BigInteger.TWO)
                        .add(BigInteger.valueOf(next.handedDown().hops())),
                plain.multiply(BigInteger.valueOf(colours))
                        .add(BigInteger.valueOf(next.moves()))
                        .add(moves));
    }

    @Override
    public int rivalsKey() {
        return way.handedDown().firstAndLastKey();
    }

    @Override
    public boolean isAsGoodAs(RouteChoice other) {
        return moves.compareTo(other.moves) <= 0 && hops.compareTo(other.hops) <= 0;
    }
}
