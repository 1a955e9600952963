package hanoi.mode;

import hanoi.support.NumberParser;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Optional;

/**
 * A move or line number to go to. It is kept apart from any timeline, because the timeline may not exist yet, as when a
 * file is still to be read.
 *
 * @param count the number of moves or lines completed; empty means the end of the timeline
 */
public record Place(StepUnit unit, Optional<BigInteger> count) {
    public static Place afterMove(BigInteger move) {
        return new Place(StepUnit.MOVE, Optional.of(move));
    }

    /** Reads a number, or the word {@code end}. */
    public static Place parse(StepUnit unit, String text) {
        return new Place(unit, NumberParser.isEnd(text) ? Optional.empty() : Optional.of(NumberParser.parse(text)));
    }

    /** The place of {@code moment}: a move number if that identifies it exactly, and otherwise a line number. */
    static Place of(Moment moment, Timeline timeline) {
        return moment.equals(timeline.at(moment.moves()))
                ? afterMove(moment.moves())
                : new Place(StepUnit.LINE, Optional.of(moment.lines()));
    }

    /** The moment at this place. Throws {@link BadInputException} if {@code timeline} is too short. */
    public Moment momentIn(Timeline timeline) {
        BigInteger length = timeline.length(unit);
        return timeline.at(unit, NumberParser.parseMove(count.orElse(length).toString(), length));
    }
}
