package hanoi.check;

import java.util.Locale;

/** What a text amounts to. */
public enum Verdict {
    SHORTEST,
    SOLVED,
    WRONG_PEG,
    UNFINISHED,
    ILLEGAL,
    UNREADABLE;

    /** The name in machine formats, such as {@code wrong-peg}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean passes() {
        return this == SHORTEST || this == SOLVED;
    }
}
