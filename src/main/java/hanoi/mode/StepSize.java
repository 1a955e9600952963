package hanoi.mode;

import java.util.Locale;

/** How far one press of the clicker goes while a solver is watched. */
public enum StepSize {
    MOVE,
    LINE,
    /** A step over, so that the leap of faith needs no key but the clicker's. */
    CALL;

    /** As typed after {@code --step}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
