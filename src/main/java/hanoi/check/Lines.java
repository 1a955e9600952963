package hanoi.check;

import java.io.IOException;
import java.io.Reader;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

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
    private boolean drained;
    private boolean midLine;
    private boolean afterReturn;

    Lines(Reader reader) {
        this.reader = reader;
    }

    /** The next pieces, until there are that many or they hold that many letters, or the text ends. */
    List<Piece> next(int most, int mostLetters) throws IOException {
        List<Piece> pieces = new ArrayList<>();
        for (int letters = 0; pieces.size() < most && letters < mostLetters && !hasEnded(); ) {
            Piece piece = next();
            pieces.add(piece);
            letters += piece.text().length();
        }
        return pieces;
    }

    boolean hasEnded() throws IOException {
        if (!drained && end - start <= LONGEST_PIECE + 1) {
            refill();
        }
        if (afterReturn && start < end && buffer[start] == '\n') {
            start++;
        }
        afterReturn = false;
        return start == end;
    }

    private Piece next() {
        int limit = Math.min(end, start + LONGEST_PIECE);
        int stop = start;
        boolean unusual = false;
        for (; stop < limit; stop++) {
            char letter = buffer[stop];
            if (letter < ' ' || letter > '~') {
                if (letter == '\n' || letter == '\r') {
                    break;
                }
                buffer[stop] = narrow(letter);
                unusual |= !isPlain(buffer[stop]);
            }
        }
        boolean continues = midLine;
        midLine = stop == start + LONGEST_PIECE;
        stop = midLine ? endOfWord(stop) : stop;
        String text = new String(buffer, start, stop - start);
        afterReturn = !midLine && stop < end && buffer[stop] == '\r';
        start = midLine ? stop : Math.min(end, stop + 1);
        number += continues ? 0 : 1;
        return new Piece(number, unusual ? plain(ESCAPE.matcher(text).replaceAll("")) : text, continues);
    }

    static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }

    /** {@link #plain} would do this too, but is slow whenever it has anything to change. */
    private static char narrow(char letter) {
        return letter >= '！' && letter <= '～' ? (char) (letter - '！' + '!') : letter;
    }

    /** Whether a character is known to need no cleaning: ASCII but for the escape, or a common Chinese one. */
    private static boolean isPlain(char letter) {
        return letter < 0x80 ? letter != '\033' : letter >= '一' && letter <= '鿿';
    }

    private int endOfWord(int limit) {
        for (int i = limit - 1; i > start; i--) {
            if (Character.isLetterOrDigit(buffer[i - 1]) && " ,;)]\"'".indexOf(buffer[i]) >= 0) {
                return i;
            }
        }
        return limit;
    }

    private void refill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        while (!drained && end <= 2 * LONGEST_PIECE) {
            int count = reader.read(buffer, end, buffer.length - end);
            drained = count < 0;
            end += Math.max(0, count);
        }
    }
}
