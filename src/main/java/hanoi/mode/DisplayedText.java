package hanoi.mode;

import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A program's output as it is shown: without terminal colours, with one kind of line end, and indexed by line. */
public final class DisplayedText {

    /** About a million and a half moves. A longer file is judged whole, but only shown this far. */
    static final int MAX_CHARACTERS = 40_000_000;

    private static final Pattern TERMINAL_COLOUR = Pattern.compile("\u001b\\[[0-9;?]*[A-Za-z]");

    public static final DisplayedText EMPTY = new DisplayedText("", true);

    /** Some lines of a text, with the number of the first and the offsets at which they begin and end. */
    public record Excerpt(DisplayedText whole, int firstLine, int start, int end) {
        public String text() {
            return whole.text.substring(start, end);
        }

        /** The whole text, with {@code edited} in place of these lines. */
        public String replacedBy(String edited) {
            return whole.text.substring(0, start) + edited + whole.text.substring(end);
        }
    }

    private final String text;
    private final int[] starts;
    private final boolean whole;

    DisplayedText(String raw, boolean whole) {
        this.whole = whole;
        text = TERMINAL_COLOUR.matcher(raw).replaceAll("").replace("\r\n", "\n").replace('\r', '\n');
        starts = IntStream.range(0, text.length())
                .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
                .toArray();
    }

    public int lines() {
        return starts.length;
    }

    public boolean isWhole() {
        return whole;
    }

    /** At most {@code most} characters of a line, counted from 1. */
    public String line(int number, int most) {
        return text.substring(start(number), Math.min(start(number + 1), start(number) + most))
                .replace("\t", "  ")
                .replaceAll("\\p{Cc}", " ")
                .stripTrailing();
    }

    /** The lines within {@code reach} of line {@code number}. */
    public Excerpt around(int number, int reach) {
        return new Excerpt(this, Math.max(1, number - reach), start(number - reach), start(number + reach + 1));
    }

    /** The offset of a line, or of the nearer end if there is no such line. */
    public int start(int number) {
        return number > starts.length ? text.length() : number < 1 ? 0 : starts[number - 1];
    }
}
