package hanoi.check.input;

import java.io.IOException;
import java.io.Reader;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a text into lines, and removes what only changes their looks: terminal colours and full-width letters. Unlike
 * {@link java.io.BufferedReader#readLine}, it returns a very long line in parts, so that memory use stays small.
 */
public final class LineReader {
    private static final int MAX_PART_LENGTH = 8192;
    private static final int MAX_ESCAPE_LENGTH = 40;
    private static final char ESCAPE = '\033';

    /** A terminal's command to set a colour or move the cursor, to set the title, or to reset the character set. */
    private static final Pattern ESCAPE_SEQUENCE =
            Pattern.compile("\\e(?:\\[[ -?]*+[@-~]|][^\\a\\e]*+(?:\\a|\\e\\\\)|\\(B)");

    /** JSON's way of writing a letter beyond ASCII. */
    private static final Pattern ESCAPED_LETTER = Pattern.compile("\\\\u(\\p{XDigit}{4})");

    private final Reader reader;
    private final char[] chunk = new char[2 * MAX_PART_LENGTH];

    /** Text that has been read. What lies before {@link #start} has been returned already. */
    private String buffer = "";

    private int start;
    private int lineNumber;
    private boolean readerEnded;
    private boolean inLongLine;
    private boolean isAscii = true;
    private boolean hasEnclosedNumbers;

    public LineReader(Reader reader) {
        this.reader = reader;
    }

    /** Gives each character its plain form, so that a full-width {@code ３} becomes {@code 3}. */
    public static String normalise(String text) {
        String letters = text.indexOf('\\') < 0
                ? text
                : ESCAPED_LETTER
                        .matcher(text)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
        return Normalizer.normalize(letters, Normalizer.Form.NFKC);
    }

    public boolean hasNext() throws IOException {
        // Keep a whole part in the buffer, with room to see a line end or a group of digits after it.
        while (!readerEnded && buffer.length() - start < MAX_PART_LENGTH + 4) {
            int count = reader.read(chunk);
            readerEnded = count < 0;
            String text = new String(chunk, 0, Math.max(0, count));
            isAscii = isAscii && text.chars().allMatch(letter -> letter > 0 && letter < 0x80);
            hasEnclosedNumbers |= !isAscii && text.chars().anyMatch(letter -> letter >= '①' && letter <= '⒇');
            buffer = buffer.substring(start) + text;
            start = 0;
        }
        return start < buffer.length();
    }

    /** Call this only after {@link #hasNext} has returned true. */
    public InputLine next() {
        int limit = Math.min(buffer.length(), start + MAX_PART_LENGTH);
        int end = start;
        while (end < limit && buffer.charAt(end) != '\n' && buffer.charAt(end) != '\r') {
            end++;
        }
        boolean isContinuation = inLongLine;
        lineNumber += isContinuation ? 0 : 1;
        inLongLine = end == start + MAX_PART_LENGTH;
        end = inLongLine ? beforeEscape(lastWordEnd(end)) : end;
        String text = ESCAPE_SEQUENCE.matcher(buffer.substring(start, end)).replaceAll("");
        start = inLongLine ? end : Math.min(buffer.length(), end + (buffer.startsWith("\r\n", end) ? 2 : 1));
        return new InputLine(lineNumber, normalise(text), isContinuation);
    }

    /** Whether the text so far has been plain ASCII. */
    public boolean isAscii() {
        return isAscii;
    }

    /** Whether the text so far has had a sign such as ① or ⑸, which is read as a number. A wrong encoding can make them. */
    public boolean hasEnclosedNumbers() {
        return hasEnclosedNumbers;
    }

    /** The last place before {@code limit} where a long line can be cut without splitting a word or a number. */
    private int lastWordEnd(int limit) {
        // A JSON object stays whole, so that its keys can be put in order.
        int objectEnd = buffer.lastIndexOf('}', limit - 1);
        if (objectEnd > start + MAX_PART_LENGTH / 2) {
            return objectEnd + 1;
        }
        for (int i = limit - 1; i > start; i--) {
            boolean isSeparator = " \t,;)]}\"'。、，；）\u3000".indexOf(buffer.charAt(i)) >= 0 && !isThousandsComma(i);
            if (isSeparator && Character.isLetterOrDigit(buffer.charAt(i - 1))) {
                return i;
            }
        }
        // Chinese needs no spaces, and a student may forget them.
        for (int i = limit - 1; i > start; i--) {
            char last = buffer.charAt(i - 1);
            char next = buffer.charAt(i);
            if (Character.isIdeographic(last)
                    ? !Character.isIdeographic(next)
                    : Character.isLetter(last) && Character.isDigit(next)) {
                return i;
            }
        }
        return limit;
    }

    private boolean isThousandsComma(int index) {
        return buffer.substring(index - 1, Math.min(buffer.length(), index + 4)).matches("\\d,\\d{3}");
    }

    /** Moves a cut back if it might fall inside a terminal's command. */
    private int beforeEscape(int cut) {
        int escape = buffer.lastIndexOf(ESCAPE, cut - 1);
        return escape > Math.max(start, cut - MAX_ESCAPE_LENGTH) ? escape : cut;
    }
}
