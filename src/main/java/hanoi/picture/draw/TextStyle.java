package hanoi.picture.draw;

import hanoi.text.LargeNumbers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** How a text is set. Its methods fit a text into the room there is. */
public record TextStyle(Typeface typeface, double size, Rgb colour) {
    /** These may begin a line of Chinese, and never end one. */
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

    /** This type, made smaller if {@code text} would be wider than {@code room}. */
    public TextStyle shrunkToFit(String text, double room) {
        return withSize(Math.max(1, Math.min(size, room / typeface.width(text))));
    }

    /** The text, cut short with an ellipsis if it would be wider than {@code room}. */
    public String clip(String text, double room) {
        return width(text) <= room
                ? text
                : text.substring(0, fittingLength(text, room - size)).stripTrailing() + "…";
    }

    /** A number in full, or as many of its last digits as fit: those are what differ between neighbours. */
    public String lastDigits(BigInteger number, double room) {
        String digits = LargeNumbers.inFull(number);
        while (width(digits) > room && digits.indexOf(',', 2) > 0) {
            digits = "…" + digits.substring(digits.indexOf(',', 2));
        }
        return digits;
    }

    /** The text in lines no wider than {@code room}, broken at spaces or between Chinese characters where possible. */
    public List<String> wrap(String text, double room) {
        return wrap(text, room, Integer.MAX_VALUE);
    }

    /** In at most so many lines. The last holds all that is left, and so may be too wide. */
    public List<String> wrap(String text, double room, int mostLines) {
        List<String> lines = new ArrayList<>();
        String rest = text;
        while (lines.size() < mostLines - 1 && width(rest) > room && rest.length() > 1) {
            String line = firstLine(rest, room);
            lines.add(line.stripTrailing());
            rest = rest.substring(line.length()).stripLeading();
        }
        lines.add(rest);
        return lines;
    }

    private String firstLine(String text, double room) {
        int most = Math.max(1, fittingLength(text, room));
        int end = most;
        while (end > 0 && !mayBreakBefore(text, end)) {
            end--;
        }
        return text.substring(0, end > 0 ? end : most);
    }

    private static boolean mayBreakBefore(String text, int index) {
        // "Disk" stays with its number.
        boolean beforeNumber = index + 1 < text.length() && Character.isDigit(text.charAt(index + 1));
        char next = text.charAt(index);
        boolean chinese = Character.isIdeographic(next) || OPENING_MARKS.indexOf(next) >= 0;
        return (next == ' ' && !beforeNumber) || (chinese && OPENING_MARKS.indexOf(text.charAt(index - 1)) < 0);
    }

    private int fittingLength(String text, double room) {
        int fits = 0;
        int tooLong = text.length();
        while (tooLong - fits > 1) {
            int middle = (fits + tooLong) / 2;
            if (width(text.substring(0, middle)) <= room) {
                fits = middle;
            } else {
                tooLong = middle;
            }
        }
        return fits;
    }
}
