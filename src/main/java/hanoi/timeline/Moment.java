package hanoi.timeline;

import hanoi.model.Position;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * The complete state at one point of a timeline: where the trays are, and where the solver is in its code.
 *
 * @param moves how many moves have been made
 * @param lines how many lines of code have run
 * @param stack the calls in progress, outermost first
 * @param tag identifies the line that has just run, in the source listing of the innermost call
 */
public record Moment(
        BigInteger moves, BigInteger lines, Position position, Event event, List<Frame> stack, String tag) {
    /** The tag of a function's first line. */
    public static final String ENTRY = "enter";

    public static Moment start(Position position) {
        return new Moment(BigInteger.ZERO, BigInteger.ZERO, position, new Event.Start(), List.of(), "");
    }

    /** The move made by the line that has just run, if it made one. */
    public Optional<TrayMove> trayMove() {
        return event instanceof Event.Moved moved ? Optional.of(moved.trayMove()) : Optional.empty();
    }

    public Optional<Frame> innermost() {
        return stack.isEmpty() ? Optional.empty() : Optional.of(stack.get(stack.size() - 1));
    }
}
