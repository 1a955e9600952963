package hanoi.check;

import java.util.Locale;

/** The result of checking one text, from best to worst. docs/checking.md says what each means. */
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

    /** Whether the moves are legal and complete, though they may end on the wrong peg. */
    public boolean isSound() {
        return passes() || this == WRONG_PEG;
    }
}
