package hanoi.mode;

import java.util.Locale;

/** How far one step forward or back goes in Watch mode. */
public enum StepSize {
    MOVE,
    LINE,
    /** A whole call, like a debugger's "step over". A teacher can skip a recursive call with only a clicker. */
    CALL;

    /** As typed after {@code --step}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
