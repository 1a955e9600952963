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

/** A stretch of a timeline, ready to be written out: the {@code count} moves that follow the first {@code skip}. */
public record MoveListWriter(Timeline timeline, BigInteger skip, BigInteger count) {
    /** A longer list is more likely a slip than a wish, and would fill a disk. */
    public static final BigInteger MAX_WITHOUT_LIMIT = BigInteger.TEN.pow(9);

    private static final int CHUNK = 1 << 13;

    /** Streams the moves in constant memory, ending each line with {@code \n}. The list stops where the timeline does. */
    public void write(MoveListStyle style, Writer out, ProgressListener progress) throws IOException {
        if (style.bare().isPresent()) {
            writeRuns(style.bare().get(), out, progress);
        } else {
            writeTurns(style, out, progress);
        }
        out.flush();
    }

    /** Equal calls print equal text, so each is worded once and then only copied. */
    private void writeRuns(Function<Move, String> line, Writer out, ProgressListener progress) throws IOException {
        Function<List<Move>, char[]> wording = run -> run.stream()
                .map(move -> line.apply(move) + "\n")
                .collect(Collectors.joining())
                .toCharArray();
        IdentityHashMap<List<Move>, char[]> worded = new IdentityHashMap<>();
        Iterator<List<Move>> runs = timeline.runsAfter(skip);
        long left = wanted();
        while (left > 0 && runs.hasNext()) {
            List<Move> run = runs.next();
            boolean recurs = run.size() > 1 && run.size() <= left;
            out.write(
                    recurs
                            ? worded.computeIfAbsent(run, wording)
                            : wording.apply(run.subList(0, (int) Math.min(left, run.size()))));
            left -= run.size();
            progress.report(1 - left / count.doubleValue());
        }
    }

    /** Nobody can wait for 2^63 lines, so a long is as good as the true count. */
    private long wanted() {
        return count.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    }

    private void writeTurns(MoveListStyle style, Writer out, ProgressListener progress) throws IOException {
        StringBuilder text = new StringBuilder();
        style.header().ifPresent(header -> text.append(header).append('\n'));
        Map<TrayMove, List<String>> worded = new HashMap<>();
        Position position = timeline.at(skip).position();
        Iterator<Move> moves = timeline.movesAfter(skip);
        Odometer number = new Odometer(skip);
        for (long left = wanted(); left > 0 && moves.hasNext(); left--) {
            Move move = moves.next();
            List<String> pieces = worded.computeIfAbsent(TrayMove.of(position, move), style.pieces());
            position = position.after(move);
            number.advance();
            text.append(pieces.get(0));
            for (int i = 1; i < pieces.size(); i++) {
                text.append(number.digits).append(pieces.get(i));
            }
            text.append('\n');
            if (style.after().isPresent()) {
                text.append(style.after().get().apply(position)).append('\n');
            }
            if (text.length() >= CHUNK) {
                out.append(text);
                text.setLength(0);
                progress.report(1 - left / count.doubleValue());
            }
        }
        out.append(text);
    }

    /** Counts in decimal, because turning a BigInteger into digits would cost more than the rest of the line. */
    private static final class Odometer {
        private final StringBuilder digits;

        Odometer(BigInteger start) {
            digits = new StringBuilder(start.toString());
        }

        void advance() {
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
