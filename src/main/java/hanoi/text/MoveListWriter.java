package hanoi.text;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.support.ProgressListener;
import hanoi.timeline.Timeline;
import hanoi.timeline.TrayMove;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes part of a timeline as text: the {@code count} moves that follow the first {@code skip}. */
public record MoveListWriter(Timeline timeline, BigInteger skip, BigInteger count) {
    /**
     * The most moves written when the user gives no limit. A longer list is probably a mistake, and would fill the
     * drive.
     */
    public static final BigInteger MAX_WITHOUT_LIMIT = BigInteger.TEN.pow(9);

    private static final int BUFFER_SIZE = 1 << 13;

    /** Streams the moves in constant memory, ending each line with {@code \n}. The list stops where the timeline does. */
    public void write(MoveListStyle style, Writer out, ProgressListener progress) throws IOException {
        if (style.pegsOnlyLine().isPresent()) {
            writeBatches(style.pegsOnlyLine().get(), out, progress);
        } else {
            writeOneByOne(style, out, progress);
        }
        out.flush();
    }

    /** Writes the moves in batches. Equal calls print equal text, so each batch is formatted once and then reused. */
    private void writeBatches(Function<Move, String> line, Writer out, ProgressListener progress) throws IOException {
        Function<List<Move>, char[]> format = batch -> batch.stream()
                .map(move -> line.apply(move) + "\n")
                .collect(Collectors.joining())
                .toCharArray();
        IdentityHashMap<List<Move>, char[]> formatted = new IdentityHashMap<>();
        Iterator<List<Move>> batches = timeline.batchesAfter(skip);
        long left = countAsLong();
        while (left > 0 && batches.hasNext()) {
            List<Move> batch = batches.next();
            boolean recurs = batch.size() > 1 && batch.size() <= left;
            out.write(
                    recurs
                            ? formatted.computeIfAbsent(batch, format)
                            : format.apply(batch.subList(0, (int) Math.min(left, batch.size()))));
            left -= batch.size();
            progress.report(1 - left / count.doubleValue());
        }
    }

    /** The count, capped to fit a {@code long}. That loses nothing, as nobody can wait for 2^63 lines. */
    private long countAsLong() {
        return count.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    }

    private void writeOneByOne(MoveListStyle style, Writer out, ProgressListener progress) throws IOException {
        StringBuilder text = new StringBuilder();
        style.header().ifPresent(header -> text.append(header).append('\n'));
        Map<TrayMove, List<String>> formatted = new HashMap<>();
        Position position = timeline.at(skip).position();
        Iterator<Move> moves = timeline.movesAfter(skip);
        DecimalCounter number = new DecimalCounter(skip);
        for (long left = countAsLong(); left > 0 && moves.hasNext(); left--) {
            Move move = moves.next();
            List<String> pieces = formatted.computeIfAbsent(TrayMove.of(position, move), style.pieces());
            position = position.after(move);
            number.increment();
            text.append(pieces.get(0));
            for (int i = 1; i < pieces.size(); i++) {
                text.append(number.digits).append(pieces.get(i));
            }
            text.append('\n');
            if (style.positionLine().isPresent()) {
                text.append(style.positionLine().get().apply(position)).append('\n');
            }
            if (text.length() >= BUFFER_SIZE) {
                out.append(text);
                text.setLength(0);
                progress.report(1 - left / count.doubleValue());
            }
        }
        out.append(text);
    }

    /**
     * Keeps the move number as decimal digits, because converting a BigInteger would take longer than the rest of the
     * line.
     */
    private static final class DecimalCounter {
        private final StringBuilder digits;

        DecimalCounter(BigInteger start) {
            digits = new StringBuilder(start.toString());
        }

        void increment() {
            int place = digits.length() - 1;
            while (place >= 0 && digits.charAt(place) == '9') {
                digits.setCharAt(place--, '0');
            }
            if (place < 0) {
                digits.insert(0, '1');
            } else {
                digits.setCharAt(place, (char) (digits.charAt(place) + 1));
            }
        }
    }
}
