package hanoi.timeline;

import hanoi.model.Move;
import hanoi.model.Position;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** A timeline that is only a list of moves. It has no calls, and each move counts as one line. */
public interface MoveTimeline extends Timeline {
    @Override
    BigInteger length();

    Position positionAt(BigInteger moves);

    @Override
    default BigInteger length(StepUnit unit) {
        return length();
    }

    @Override
    default Moment at(StepUnit unit, BigInteger count) {
        if (count.signum() == 0) {
            return Moment.start(positionAt(count));
        }
        Position before = positionAt(count.subtract(BigInteger.ONE));
        Move move = movesAfter(count.subtract(BigInteger.ONE)).next();
        return new Moment(count, count, before.after(move), new Event.Moved(TrayMove.of(before, move)), List.of(), "");
    }

    @Override
    default Optional<Frame> root() {
        return Optional.empty();
    }

    @Override
    default List<Frame> children(Frame frame) {
        return List.of();
    }
}
