package hanoi.timeline;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Tray;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.Set;

/** What is left of {@code whole} after its first {@code skipped} moves, numbered from 1 again. */
public record RestOfTimeline(Timeline whole, BigInteger skipped) implements MoveTimeline {
    @Override
    public BigInteger length() {
        return whole.length().subtract(skipped);
    }

    @Override
    public Position positionAt(BigInteger moves) {
        return whole.at(skipped.add(moves)).position();
    }

    @Override
    public Iterator<Move> movesAfter(BigInteger skip) {
        return whole.movesAfter(skipped.add(skip));
    }

    @Override
    public Set<Tray> traysAtHome(Moment moment) {
        return whole.traysAtHome(whole.at(skipped.add(moment.moves())));
    }
}
