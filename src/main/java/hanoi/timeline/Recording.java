package hanoi.timeline;

import hanoi.model.Move;
import hanoi.model.Position;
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

    private final List<Move> kinds;
    private final byte[] moves;
    private final List<Position> landmarks;

    private Recording(List<Move> kinds, byte[] moves, List<Position> landmarks) {
        this.kinds = kinds;
        this.moves = moves;
        this.landmarks = landmarks;
    }

    /** No moves yet. */
    public static Recording from(Position start) {
        return new Builder(start).build();
    }

    /** Takes down legal moves one at a time. */
    public static final class Builder {
        private final List<Move> kinds = new ArrayList<>();
        private final List<Position> landmarks = new ArrayList<>();
        private byte[] moves = new byte[STRETCH];
        private int length;
        private Position position;

        public Builder(Position start) {
            position = start;
            landmarks.add(start);
        }

        public void add(Move move) {
            int kind = kinds.indexOf(move);
            if (kind < 0) {
                kind = kinds.size();
                kinds.add(move);
            }
            if (length == moves.length) {
                moves = Arrays.copyOf(moves, 2 * length);
            }
            moves[length++] = (byte) kind;
            position = position.after(move);
            if (length % STRETCH == 0) {
                landmarks.add(position);
            }
        }

        /** After the moves so far. */
        public Position position() {
            return position;
        }

        public Recording build() {
            return new Recording(List.copyOf(kinds), Arrays.copyOf(moves, length), List.copyOf(landmarks));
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
            position = position.after(kinds.get(moves[i]));
        }
        return position;
    }

    @Override
    public Iterator<Move> movesAfter(BigInteger skip) {
        return IntStream.range(skip.intValueExact(), moves.length)
                .mapToObj(i -> kinds.get(moves[i]))
                .iterator();
    }
}
