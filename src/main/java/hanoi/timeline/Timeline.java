package hanoi.timeline;

import hanoi.model.Move;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** A run of legal moves in which any point can be reached directly. */
public interface Timeline {
    BigInteger length(StepUnit unit);

    /** The moment after {@code count} moves or lines, from 0 to the {@link #length(Grain) length}. */
    Moment at(StepUnit unit, BigInteger count);

    /** The moves that follow the first {@code skip}, without storing them. */
    Iterator<Move> movesAfter(BigInteger skip);

    /** The same moves in runs. A long run that comes again is the very same list, so work done on it can be kept. */
    default Iterator<List<Move>> runsAfter(BigInteger skip) {
        Iterator<Move> moves = movesAfter(skip);
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return moves.hasNext();
            }

            @Override
            public List<Move> next() {
                return List.of(moves.next());
            }
        };
    }

    /** The outermost call, if a program made these moves. */
    Optional<Frame> root();

    /** The calls that {@code frame} makes itself, in order. */
    List<Frame> children(Frame frame);

    /** The number of moves. */
    default BigInteger length() {
        return length(StepUnit.MOVE);
    }

    default Moment at(BigInteger moves) {
        return at(StepUnit.MOVE, moves);
    }
}
