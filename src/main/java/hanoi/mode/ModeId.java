package hanoi.mode;

import java.util.List;
import java.util.Locale;

/** Names each {@link Mode}. */
public enum ModeId {
    WATCH,
    PREDICT,
    TRY,
    CHECK,
    ARRANGE,
    COMPARE;

    /** The modes that have a button in the top bar. Arrange has none, as it only prepares a puzzle for the others. */
    public static final List<ModeId> OFFERED = List.of(WATCH, PREDICT, TRY, CHECK);

    /** As typed after {@code --mode}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The mode whose button is lit. Comparing is a way of watching. */
    public ModeId button() {
        return this == COMPARE ? WATCH : this;
    }
}
