package hanoi.mode;

import hanoi.support.NumberParser;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Optional;

/**
 * A place in a timeline that may not exist yet, such as that of a file that is still to be read.
 *
 * @param count the moves or lines completed; empty for the end, however far that is
 */
public record Place(StepUnit unit, Optional<BigInteger> count) {
    public static Place afterMove(BigInteger move) {
        return new Place(StepUnit.MOVE, Optional.of(move));
    }

    /** Reads a number, or the word {@code end}. */
    public static Place parse(StepUnit unit, String text) {
        return new Place(unit, NumberParser.isEnd(text) ? Optional.empty() : Optional.of(NumberParser.parse(text)));
    }

    /** The place of {@code moment}: by its move if that names it exactly, and otherwise by its line. */
    static Place of(Moment moment, Timeline timeline) {
        return moment.equals(timeline.at(moment.moves()))
                ? afterMove(moment.moves())
                : new Place(StepUnit.LINE, Optional.of(moment.lines()));
    }

    /** A place that {@code timeline} does not have is a {@link BadInputException}. */
    public Moment in(Timeline timeline) {
        BigInteger length = timeline.length(unit);
        return timeline.at(unit, NumberParser.move(count.orElse(length).toString(), length));
    }
}
