package hanoi.solver.route;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A route in which the moves of the larger sizes have been chosen, and the smaller sizes have only been given stops.
 *
 * @param larger the outline before the latest size was added, or null for the empty outline
 * @param way how the latest size moves, but for its plain hops
 * @param hops how many hops the smaller sizes must make
 * @param moves how many moves the larger sizes make
 */
record Outline(@Nullable Outline larger, Way way, BigInteger hops, BigInteger moves)
        implements Unbeaten.Choice<Outline> {
    static final Outline EMPTY = new Outline(null, Way.standingAt(0), BigInteger.ZERO, BigInteger.ZERO);

    /**
     * The next size's stops, cut down to three hops at most. The hops left out are best made <em>plain</em>, with each
     * tray going straight across. That turns the trays over, so they are left out in pairs, which change nothing.
     */
    Stops stopsToChooseFor() {
        int few = hops.compareTo(BigInteger.TWO) < 0 ? hops.intValue() : hops.testBit(0) ? 3 : 2;
        return new Stops(way.handedDown().first(), way.handedDown().last(), few);
    }

    /** Adds the next size. Each of its plain hops takes one move for each colour, and hands down two hops. */
    Outline with(Way next, int colours) {
        BigInteger plain = hops.subtract(BigInteger.valueOf(stopsToChooseFor().hops()));
        return new Outline(
                this,
                next,
                plain.multiply(BigInteger.TWO)
                        .add(BigInteger.valueOf(next.handedDown().hops())),
                plain.multiply(BigInteger.valueOf(colours))
                        .add(BigInteger.valueOf(next.moves()))
                        .add(moves));
    }

    @Override
    public int kind() {
        return way.handedDown().ends();
    }

    @Override
    public boolean isAsGoodAs(Outline other) {
        return moves.compareTo(other.moves) <= 0 && hops.compareTo(other.hops) <= 0;
    }
}
