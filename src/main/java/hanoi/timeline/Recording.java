package hanoi.timeline;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Tower;
import hanoi.model.Tray;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A stored list of moves: played by hand or read from a text. It keeps one byte for each move and the
 * position at regular checkpoints, so finding a position replays only the moves since the last checkpoint.
 */
public final class Recording implements MoveTimeline {
    private static final int CHECKPOINT_INTERVAL = 512;

    /** One byte for each move: the source peg in the high four bits, and the target peg in the low four. */
    private final byte[] moves;

    private final List<Position> checkpoints;

    private Recording(byte[] moves, List<Position> checkpoints) {
        this.moves = moves;
        this.checkpoints = checkpoints;
    }

    /** An empty recording. */
    public static Recording from(Position start) {
        return new Builder(start).build();
    }

    /** Collects moves one at a time. The caller must check that they are legal. */
    public static final class Builder {
        private final List<Position> checkpoints = new ArrayList<>();
        private final Tower[] towers;
        private byte[] moves = new byte[CHECKPOINT_INTERVAL];
        private int length;

        public Builder(Position start) {
            towers = start.towers().toArray(new Tower[0]);
            checkpoints.add(start);
        }

        public void add(Move move) {
            int from = move.from().index();
            int to = move.to().index();
            Tray tray = towers[from].top();
            towers[from] = towers[from].pop();
            towers[to] = towers[to].push(tray);
            moves[length++] = (byte) (from << 4 | to);
            if (length % CHECKPOINT_INTERVAL == 0) {
                addCheckpoint();
            }
        }

        private void addCheckpoint() {
            checkpoints.add(position());
            if (length == moves.length) {
                moves = Arrays.copyOf(moves, 2 * length);
            }
        }

        /** The position after the moves added so far. */
        public Position position() {
            return Position.of(towers);
        }

        /** One tower of the current {@link #position}, without the cost of building the whole position. */
        public Tower tower(Peg peg) {
            return towers[peg.index()];
        }

        public Recording build() {
            return new Recording(Arrays.copyOf(moves, length), List.copyOf(checkpoints));
        }
    }

    @Override
    public BigInteger length() {
        return BigInteger.valueOf(moves.length);
    }

    @Override
    public Position positionAt(BigInteger count) {
        int end = count.intValueExact();
        Position position = checkpoints.get(end / CHECKPOINT_INTERVAL);
        for (int i = end - end % CHECKPOINT_INTERVAL; i < end; i++) {
            position = position.after(move(i));
        }
        return position;
    }

    @Override
    public Iterator<Move> movesAfter(BigInteger skip) {
        return IntStream.range(skip.intValueExact(), moves.length)
                .mapToObj(this::move)
                .iterator();
    }

    private Move move(int index) {
        return new Move(new Peg(moves[index] >> 4 & 0xF), new Peg(moves[index] & 0xF));
    }
}
