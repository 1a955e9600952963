package hanoi.timeline;

import java.math.BigInteger;
import java.util.Locale;

/** What is counted along a timeline: moves of a tray, or lines of the solver's code. */
public enum StepUnit {
    MOVE,
    LINE;

    /** How many of these units lie between the start and {@code moment}. */
    public BigInteger of(Moment moment) {
        return this == MOVE ? moment.moves() : moment.lines();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
