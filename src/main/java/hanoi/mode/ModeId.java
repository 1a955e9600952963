package hanoi.mode;

import hanoi.solver.Comparison;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.solver.route.RouteFinder;
import java.util.List;
import java.util.Locale;

/** Names each {@link Mode}. */
public enum ModeId {
    WATCH,
    PREDICT,
    TRY,
    CHECK,
    ARRANGE,
    COMPARE,
    PROGRAM;

    /** The modes that have a button in the top bar. Arrange has none, as it only prepares a puzzle for the others. */
    public static final List<ModeId> OFFERED = List.of(WATCH, PREDICT, TRY, CHECK);

    /** As typed after {@code --mode}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The mode whose button is lit. Comparing is a way of watching, and stepping a program a way of checking. */
    public ModeId button() {
        return this == COMPARE ? WATCH : this == PROGRAM ? CHECK : this;
    }

    /** Whether there are moves to play and step through. If not, the playback controls are hidden. */
    public boolean hasMoves() {
        return this != ARRANGE;
    }

    /** Whether the mode remembers its own choice of panel, instead of sharing one with the other modes. */
    public boolean hasOwnPanels() {
        return button() == CHECK || this == PREDICT;
    }

    /** Comparing needs a textbook solution with a shorter rival, and arranging needs routes between any positions. */
    boolean canShow(Setup setup) {
        return switch (this) {
            case COMPARE -> setup.solver().name().equals(Solver.TEXTBOOK) && Comparison.isPossible(setup);
            case ARRANGE -> RouteFinder.to(setup.puzzle()).isAvailable();
            default -> true;
        };
    }
}
