package hanoi.timeline.play;

import hanoi.timeline.Moment;
import java.math.BigInteger;

/**
 * What is on screen: the way from one moment to a later one, and how far along it is. Captions describe {@code to}. A
 * step back is the same flight with its progress running down.
 *
 * @param progress from 0 to 1
 */
public record Flight(Moment from, Moment to, double progress) {
    public static Flight restingAt(Moment moment) {
        return new Flight(moment, moment, 1);
    }

    public boolean landed() {
        return progress >= 1;
    }

    /** How many moves are made on the way: none for a line such as a test, many for a call taken as a whole. */
    public BigInteger moves() {
        return to.moves().subtract(from.moves());
    }

    Flight at(double newProgress) {
        return new Flight(from, to, newProgress);
    }
}
