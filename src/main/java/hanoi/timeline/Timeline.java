package hanoi.timeline;

import hanoi.model.Move;
import hanoi.model.Tray;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A sequence of legal moves in which any point can be reached directly, without playing the moves before it.
 *
 * <pre>{@code
 * Timeline timeline = Catalogue.named("classic").solver("textbook").solve(puzzle); // 3 disks
 * timeline.length();                             // 7
 * timeline.at(BigInteger.valueOf(4)).position(); // -/2 1/3
 * timeline.movesAfter(BigInteger.ZERO);          // AC, AB, CB, AC, BA, BC, AC
 * }</pre>
 *
 * <p>Counts are {@link BigInteger}s, because 64 disks already take more moves than a {@code long} can hold.
 */
public interface Timeline {
    BigInteger length(StepUnit unit);

    /** The moment after {@code count} moves or lines, from 0 to the {@link #length(StepUnit) length}. */
    Moment at(StepUnit unit, BigInteger count);

    /** The moves after the first {@code skip}, produced one at a time rather than stored. */
    Iterator<Move> movesAfter(BigInteger skip);

    /**
     * The same moves as {@link #movesAfter}, in batches. A long batch that recurs is the same list object
     * each time, so a caller can reuse whatever it computed from it.
     */
    default Iterator<List<Move>> batchesAfter(BigInteger skip) {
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

    /** The calls that {@code frame} makes directly, in order. */
    List<Frame> children(Frame frame);

    /** The number of moves. */
    default BigInteger length() {
        return length(StepUnit.MOVE);
    }

    default Moment at(BigInteger moves) {
        return at(StepUnit.MOVE, moves);
    }

    /** What {@code frame} does and why, if its solver says. */
    default Plan plan(Frame frame) {
        return Plan.NONE;
    }

    /** The plan of the whole solution. */
    default Plan plan() {
        return root().map(this::plan).orElse(Plan.NONE);
    }

    /** The trays that are home at {@code moment}: they will not move again. None, if the moves to come are not known. */
    default Set<Tray> traysAtHome(Moment moment) {
        return Set.of();
    }
}
