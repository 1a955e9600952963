package hanoi.mode.checking;

import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A program's output, prepared for display: terminal colour codes are removed, every line ends in {@code \n}, and lines
 * can be looked up by number.
 */
public final class DisplayedText {

    /** Room for about a million and a half moves. All of a longer file is checked, but only this much is shown. */
    static final int MAX_CHARACTERS = 40_000_000;

    private static final Pattern TERMINAL_COLOUR = Pattern.compile("\u001b\\[[0-9;?]*[A-Za-z]");

    public static final DisplayedText EMPTY = new DisplayedText("", true);

    /** A range of lines, with the number of its first line and its start and end offsets in the whole text. */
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
    private final int[] lineStarts;
    private final boolean whole;

    DisplayedText(String raw, boolean whole) {
        this.whole = whole;
        text = TERMINAL_COLOUR.matcher(raw).replaceAll("").replace("\r\n", "\n").replace('\r', '\n');
        lineStarts = IntStream.range(0, text.length())
                .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
                .toArray();
    }

    public int lines() {
        return lineStarts.length;
    }

    public boolean isWhole() {
        return whole;
    }

    /** Line {@code number}, counting from 1, cut off after {@code maxLength} characters. */
    public String line(int number, int maxLength) {
        return printable(text.substring(start(number), Math.min(start(number + 1), start(number) + maxLength)))
                .stripTrailing();
    }

    /** A line without its colour codes, and with spaces for whatever else no font can draw. */
    public static String printable(String line) {
        return TERMINAL_COLOUR.matcher(line).replaceAll("").replace("\t", "  ").replaceAll("\\p{Cc}", " ");
    }

    /** Line {@code number} and up to {@code linesEachSide} lines before and after it. */
    public Excerpt around(int number, int linesEachSide) {
        return new Excerpt(
                this,
                Math.max(1, number - linesEachSide),
                start(number - linesEachSide),
                start(number + linesEachSide + 1));
    }

    /** The offset at which a line starts. A number out of range gives the start or the end of the text. */
    public int start(int number) {
        return number > lineStarts.length ? text.length() : number < 1 ? 0 : lineStarts[number - 1];
    }
}
