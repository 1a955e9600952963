package hanoi.check.input;

/**
 * A line of the text. A very long one, such as a list of all the moves, comes as several parts with the same number.
 *
 * @param number counted from 1
 * @param isContinuation whether an earlier part began the line
 */
public record InputLine(int number, String text, boolean isContinuation) {
    /** Neither one move nor one view of the towers takes this many characters. */
    private static final int LONG_LINE = 4096;

    public boolean isVeryLong() {
        return isContinuation || text.length() > LONG_LINE;
    }
}
