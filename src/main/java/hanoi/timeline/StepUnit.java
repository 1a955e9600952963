package hanoi.timeline;

import java.math.BigInteger;
import java.util.Locale;

/** The two ways of counting along a timeline. */
public enum StepUnit {
    MOVE,
    LINE;

    /** How far {@code moment} is from the start, counted this way. */
    public BigInteger of(Moment moment) {
        return this == MOVE ? moment.moves() : moment.lines();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
