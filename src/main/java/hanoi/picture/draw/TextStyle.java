package hanoi.picture.draw;

import hanoi.text.LargeNumbers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The typeface, size and colour of a text, with methods that fit a text into a given width. */
public record TextStyle(Typeface typeface, double size, Rgb colour) {
    /** Chinese opening brackets and quotes, which may begin a line but must not end one. */
    private static final String OPENING_MARKS = "（“";

    public double width(String text) {
        return typeface.width(text) * size;
    }

    public TextStyle withColour(Rgb other) {
        return new TextStyle(typeface, size, other);
    }

    public TextStyle withSize(double other) {
        return new TextStyle(typeface, other, colour);
    }

    /** This style, with a smaller size if {@code text} would be wider than {@code maxWidth}. */
    public TextStyle shrunkToFit(String text, double maxWidth) {
        return withSize(Math.max(1, Math.min(size, maxWidth / typeface.width(text))));
    }

    /** The text, cut short with an ellipsis if it would be wider than {@code maxWidth}. */
    public String clip(String text, double maxWidth) {
        return width(text) <= maxWidth
                ? text
                : text.substring(0, fittingLength(text, maxWidth - size)).stripTrailing() + "…";
    }

    /** A number in full if it fits, or else its last digits, since those are what tell consecutive numbers apart. */
    public String lastDigits(BigInteger number, double maxWidth) {
        String digits = LargeNumbers.inFull(number);
        while (width(digits) > maxWidth && digits.indexOf(',', 2) > 0) {
            digits = "…" + digits.substring(digits.indexOf(',', 2));
        }
        return digits;
    }

    /**
     * Breaks the text into lines no wider than {@code maxWidth}, at spaces or between Chinese characters where
     * possible.
     */
    public List<String> wrap(String text, double maxWidth) {
        return wrap(text, maxWidth, Integer.MAX_VALUE);
    }

    /** Like {@link #wrap(String, double)}, but with lines of about equal length, so that no word is left alone on the last. */
    public List<String> wrapEvenly(String text, double maxWidth) {
        List<String> lines = wrap(text, maxWidth);
        List<String> even = wrap(text, Math.min(maxWidth, 1.24 * width(text) / lines.size()));
        return even.size() == lines.size() ? even : lines;
    }

    /** Breaks the text into at most {@code maxLines} lines. The last holds all that is left, and so may be too wide. */
    public List<String> wrap(String text, double maxWidth, int maxLines) {
        List<String> lines = new ArrayList<>();
        String rest = text;
        while (lines.size() < maxLines - 1 && width(rest) > maxWidth && rest.length() > 1) {
            String line = firstLine(rest, maxWidth);
            lines.add(line.stripTrailing());
            rest = rest.substring(line.length()).stripLeading();
        }
        lines.add(rest);
        return lines;
    }

    private String firstLine(String text, double maxWidth) {
        int maxLength = Math.max(1, fittingLength(text, maxWidth));
        int end = maxLength;
        while (end > 0 && !mayBreakBefore(text, end)) {
            end--;
        }
        return text.substring(0, end > 0 ? end : maxLength);
    }

    private static boolean mayBreakBefore(String text, int index) {
        // Never break before a number, so that "disk 3" stays on one line.
        boolean beforeNumber = index + 1 < text.length() && Character.isDigit(text.charAt(index + 1));
        char next = text.charAt(index);
        boolean chinese = Character.isIdeographic(next) || OPENING_MARKS.indexOf(next) >= 0;
        return (next == ' ' && !beforeNumber) || (chinese && OPENING_MARKS.indexOf(text.charAt(index - 1)) < 0);
    }

    private int fittingLength(String text, double maxWidth) {
        int fits = 0;
        int tooLong = text.length();
        while (tooLong - fits > 1) {
            int middle = (fits + tooLong) / 2;
            if (width(text.substring(0, middle)) <= maxWidth) {
                fits = middle;
            } else {
                tooLong = middle;
            }
        }
        return fits;
    }
}
