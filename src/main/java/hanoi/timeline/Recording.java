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
 * Moves that no call made: played by hand, found by search, or read from a text. It keeps a byte for each move and a
 * position every so often, so a seek replays only a short stretch.
 */
public final class Recording implements MoveTimeline {
    private static final int STRETCH = 512;

    /** The source in the upper half of each, and the target in the lower. */
    private final byte[] moves;

    private final List<Position> landmarks;

    private Recording(byte[] moves, List<Position> landmarks) {
        this.moves = moves;
        this.landmarks = landmarks;
    }

    /** No moves yet. */
    public static Recording from(Position start) {
        return new Builder(start).build();
    }

    /** Takes down legal moves one at a time. */
    public static final class Builder {
        private final List<Position> landmarks = new ArrayList<>();
        private final Tower[] towers;
        private byte[] moves = new byte[STRETCH];
        private int length;

        public Builder(Position start) {
            towers = start.towers().toArray(new Tower[0]);
            landmarks.add(start);
        }

        public void add(Move move) {
            int from = move.from().index();
            int to = move.to().index();
            Tray tray = towers[from].top();
            towers[from] = towers[from].pop();
            towers[to] = towers[to].push(tray);
            moves[length++] = (byte) (from << 4 | to);
            if (length % STRETCH == 0) {
                endStretch();
            }
        }

        private void endStretch() {
            landmarks.add(position());
            if (length == moves.length) {
                moves = Arrays.copyOf(moves, 2 * length);
            }
        }

        /** After the moves so far. */
        public Position position() {
            return Position.of(towers);
        }

        /** One tower of the {@link #position}, which is quicker to get than all. */
        public Tower tower(Peg peg) {
            return towers[peg.index()];
        }

        public Recording build() {
            return new Recording(Arrays.copyOf(moves, length), List.copyOf(landmarks));
        }
    }

    @Override
    public BigInteger length() {
        return BigInteger.valueOf(moves.length);
    }

    @Override
    public Position positionAt(BigInteger count) {
        int end = count.intValueExact();
        Position position = landmarks.get(end / STRETCH);
        for (int i = end - end % STRETCH; i < end; i++) {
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
