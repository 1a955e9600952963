package hanoi.lesson;

import hanoi.model.Move;
import hanoi.model.Refusal;
import hanoi.model.Tray;
import java.util.Optional;

/** An activity in which the user moves trays. */
public interface Handwork extends Activity {
    /** Whether a tray may be pulled out from under others. */
    default boolean reachesUnder() {
        return false;
    }

    /** Why the rules forbid {@code move} in the current position, if they do. */
    default Optional<Refusal> refusal(Move move) {
        return puzzle().rules().refusal(player().moment().position(), move);
    }

    /** The user has put {@code tray} down after {@code move}. The activity takes that, or says why not. */
    void offer(Tray tray, Move move);
}
