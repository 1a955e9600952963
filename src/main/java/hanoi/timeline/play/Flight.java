package hanoi.timeline.play;

import hanoi.timeline.Moment;
import java.math.BigInteger;

/**
 * The animation from one moment to a later one, and how far it has got. This is what the board draws, and captions
 * describe {@code to}. A step back is the same flight with its progress falling.
 *
 * @param progress from 0 (at {@code from}) to 1 (at {@code to})
 */
public record Flight(Moment from, Moment to, double progress) {
    public static Flight restingAt(Moment moment) {
        return new Flight(moment, moment, 1);
    }

    public boolean landed() {
        return progress >= 1;
    }

    /**
     * How many moves this flight covers: none for a line such as an {@code if}, and many when a call is stepped over.
     */
    public BigInteger moves() {
        return to.moves().subtract(from.moves());
    }

    Flight at(double newProgress) {
        return new Flight(from, to, newProgress);
    }
}
