package hanoi.timeline;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Tray;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.Set;

/**
 * The first {@code cut} moves of {@code head}, followed by all of {@code tail}, which must start from the position that
 * those moves reach.
 */
public record SplicedTimeline(Timeline head, BigInteger cut, Timeline tail) implements MoveTimeline {
    /** The moves of {@code timeline}, without its calls. */
    public static SplicedTimeline movesOf(Timeline timeline) {
        return new SplicedTimeline(timeline, BigInteger.ZERO, timeline);
    }

    @Override
    public BigInteger length() {
        return cut.add(tail.length());
    }

    @Override
    public Position positionAt(BigInteger moves) {
        return (moves.compareTo(cut) <= 0 ? head.at(moves) : tail.at(moves.subtract(cut))).position();
    }

    @Override
    public Iterator<Move> movesAfter(BigInteger skip) {
        if (skip.compareTo(cut) >= 0) {
            return tail.movesAfter(skip.subtract(cut));
        }
        Iterator<Move> before = head.movesAfter(skip);
        Iterator<Move> after = tail.movesAfter(BigInteger.ZERO);
        return new Iterator<>() {
            private BigInteger left = cut.subtract(skip);

            @Override
            public boolean hasNext() {
                return left.signum() > 0 || after.hasNext();
            }

            @Override
            public Move next() {
                left = left.subtract(BigInteger.ONE);
                return left.signum() >= 0 ? before.next() : after.next();
            }
        };
    }

    @Override
    public Set<Tray> traysAtHome(Moment moment) {
        BigInteger inTail = moment.moves().subtract(cut);
        return inTail.signum() < 0 ? Set.of() : tail.traysAtHome(tail.at(inTail));
    }
}
