package hanoi.mode;

import java.util.List;
import java.util.Locale;

/** What the user can be doing. */
public enum ModeId {
    WATCH,
    PREDICT,
    TRY,
    CHECK,
    ARRANGE;

    /** Those that have a button of their own. Arranging is a step on the way to one of them. */
    public static final List<ModeId> OFFERED = List.of(WATCH, PREDICT, TRY, CHECK);

    /** As typed after {@code --mode}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
