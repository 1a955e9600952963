package hanoi.check;

import java.io.IOException;
import java.io.Reader;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a text into lines, without terminal colours or full-width forms. A very long line comes in pieces. */
final class Lines {
    private static final int LONGEST_PIECE = 8192;
    private static final Pattern ESCAPE =
            Pattern.compile("\\e(?:\\[[0-?]*[ -/]*[@-~]|][^\\a\\e]*(?:\\a|\\e\\\\)|\\(B)");

    /** @param continues whether an earlier piece began the line */
    record Piece(int number, String text, boolean continues) {}

    private final Reader reader;
    private final char[] buffer = new char[8 * LONGEST_PIECE];
    private int start;
    private int end;
    private int number;
    private boolean midLine;
    private boolean afterReturn;

    Lines(Reader reader) {
        this.reader = reader;
    }

    /** Null at the end of the text. */
    @Nullable
    Piece next() throws IOException {
        if (end - start <= LONGEST_PIECE) {
            refill();
        }
        if (afterReturn && start < end && buffer[start] == '\n') {
            start++;
        }
        if (start == end) {
            return null;
        }
        int limit = Math.min(end, start + LONGEST_PIECE);
        int stop = start;
        int bits = 0;
        boolean escapes = false;
        for (; stop < limit && buffer[stop] != '\n' && buffer[stop] != '\r'; stop++) {
            bits |= buffer[stop];
            escapes |= buffer[stop] == '\033';
        }
        boolean continues = midLine;
        midLine = stop == start + LONGEST_PIECE;
        stop = midLine ? endOfWord(stop) : stop;
        String text = new String(buffer, start, stop - start);
        afterReturn = !midLine && stop < end && buffer[stop] == '\r';
        start = midLine ? stop : Math.min(end, stop + 1);
        number += continues ? 0 : 1;
        text = escapes ? ESCAPE.matcher(text).replaceAll("") : text;
        return new Piece(number, bits < 0x80 ? text : plain(text), continues);
    }

    static String plain(String text) {
        char[] letters = text.toCharArray();
        // The normaliser would do this too, but is slow whenever it has anything to change.
        for (int i = 0; i < letters.length; i++) {
            if (letters[i] >= '！' && letters[i] <= '～') {
                letters[i] = (char) (letters[i] - '！' + '!');
            }
        }
        return Normalizer.normalize(new String(letters), Normalizer.Form.NFKC);
    }

    private int endOfWord(int limit) {
        for (int i = limit - 1; i > start; i--) {
            if (Character.isLetterOrDigit(buffer[i - 1]) && " ,;)]\"'，".indexOf(buffer[i]) >= 0) {
                return i;
            }
        }
        return limit;
    }

    private void refill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        int count = 0;
        while (count >= 0 && end <= 2 * LONGEST_PIECE) {
            count = reader.read(buffer, end, buffer.length - end);
            end += Math.max(0, count);
        }
    }
}
