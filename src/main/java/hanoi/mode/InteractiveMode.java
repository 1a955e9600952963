package hanoi.mode;

import hanoi.model.Move;
import hanoi.model.RuleViolation;
import hanoi.model.Tray;
import java.util.Optional;

/** A mode in which the user moves trays. */
public interface InteractiveMode extends Mode {
    /** Whether a tray may be pulled out from under others. */
    default boolean canTakeBuriedTrays() {
        return false;
    }

    /** Why the rules forbid {@code move} in the current position, if they do. */
    default Optional<RuleViolation> violation(Move move) {
        return puzzle().rules().violation(player().moment().position(), move);
    }

    /** Called when the user drops {@code tray} to make {@code move}. The mode accepts the move, or says why not. */
    void tryMove(Tray tray, Move move);
}
