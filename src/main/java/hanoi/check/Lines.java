package hanoi.check;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a text into lines, and makes them {@link Plain}. A very long line comes in pieces. */
final class Lines implements AutoCloseable {
    private static final int LONGEST_PIECE = 8192;
    private static final int LONGEST_ESCAPE = 40;
    /** A piece, and the two letters that may end its line. */
    private static final int AHEAD = LONGEST_PIECE + 2;

    private final ReadAhead blocks;
    private char[] buffer = new char[0];
    private int start;
    private int end;
    private int number;
    private boolean drained;
    private boolean midLine;
    private boolean afterReturn;

    Lines(Reader reader) {
        blocks = new ReadAhead(reader, AHEAD);
    }

    /** The next pieces, until there are that many or they hold that many letters, or the text ends. */
    List<Piece> next(int most, int mostLetters) throws IOException {
        List<Piece> pieces = new ArrayList<>();
        for (int letters = 0; pieces.size() < most && letters < mostLetters && !hasEnded(); ) {
            Piece piece = next();
            pieces.add(piece);
            letters += piece.length();
        }
        return pieces;
    }

    boolean hasEnded() throws IOException {
        if (!drained && end - start < AHEAD) {
            refill();
        }
        if (afterReturn && start < end && buffer[start] == '\n') {
            start++;
        }
        afterReturn = false;
        return start == end;
    }

    /** Ask {@link #hasEnded} first. */
    Piece next() {
        int first = start;
        int limit = Math.min(end, first + LONGEST_PIECE);
        int stop = pastAscii(first, limit);
        boolean escaped = false;
        boolean uncertain = false;
        while (stop < limit && buffer[stop] != '\n' && buffer[stop] != '\r') {
            char plain = Plain.of(buffer[stop]);
            escaped |= plain == Plain.ESCAPE;
            uncertain |= plain == Plain.UNCERTAIN;
            buffer[stop] = plain == Plain.UNCERTAIN ? buffer[stop] : plain;
            stop = pastAscii(stop + 1, limit);
        }
        boolean continues = midLine;
        midLine = stop == first + LONGEST_PIECE;
        stop = midLine ? outsideEscape(endOfWord(stop)) : stop;
        afterReturn = !midLine && stop < end && buffer[stop] == '\r';
        start = midLine ? stop : Math.min(end, stop + 1);
        number += continues ? 0 : 1;
        Piece piece =
                new Piece(number, buffer, first, escaped ? Plain.dropEscapes(buffer, first, stop) : stop, continues);
        return uncertain ? new Piece(number, Plain.of(piece.text()), continues) : piece;
    }

    private int pastAscii(int from, int limit) {
        char[] letters = buffer;
        int at = from;
        while (at < limit && letters[at] >= ' ' && letters[at] <= '~') {
            at++;
        }
        return at;
    }

    private int endOfWord(int limit) {
        for (int i = limit - 1; i > start; i--) {
            if (Character.isLetterOrDigit(buffer[i - 1])
                    && " \t,;)]}\"'。、".indexOf(buffer[i]) >= 0
                    && !partsThousands(i)) {
                return i;
            }
        }
        // Chinese needs no spaces, and a student may forget them.
        for (int i = limit - 1; i > start; i--) {
            char last = buffer[i - 1];
            if (Character.isIdeographic(last)
                    ? buffer[i] < 0x80
                    : Character.isLetter(last) && Character.isDigit(buffer[i])) {
                return i;
            }
        }
        return limit;
    }

    private boolean partsThousands(int at) {
        return buffer[at] == ','
                && Character.isDigit(buffer[at - 1])
                && IntStream.range(at + 1, Math.min(end, at + 4)).allMatch(i -> Character.isDigit(buffer[i]));
    }

    /** The cut, moved back if it may fall within a terminal's command. */
    private int outsideEscape(int cut) {
        for (int i = cut - 1; i > Math.max(start, cut - LONGEST_ESCAPE); i--) {
            if (buffer[i] == Plain.ESCAPE) {
                return i;
            }
        }
        return cut;
    }

    private void refill() throws IOException {
        CharBuffer block = blocks.next();
        int left = end - start;
        System.arraycopy(buffer, start, block.array(), AHEAD - left, left);
        buffer = block.array();
        start = AHEAD - left;
        end = block.limit();
        drained = end < buffer.length;
    }

    @Override
    public void close() {
        blocks.close();
    }
}
