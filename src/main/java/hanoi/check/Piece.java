package hanoi.check;

import org.jspecify.annotations.Nullable;

/**
 * A line of the text, or a part of a very long one. It is a view of letters that never change, so that a line like one
 * seen before can be taken down without being copied.
 */
final class Piece {
    /** Neither one move nor one view of the towers takes so many letters. */
    private static final int LONG_LINE = 4096;

    private final int number;
    private final char[] letters;
    private final int start;
    private final int end;
    private final boolean continues;
    private @Nullable String text;

    /** @param continues whether an earlier piece began the line */
    Piece(int number, char[] letters, int start, int end, boolean continues) {
        this.number = number;
        this.letters = letters;
        this.start = start;
        this.end = end;
        this.continues = continues;
    }

    Piece(int number, String text, boolean continues) {
        this(number, text.toCharArray(), 0, text.length(), continues);
        this.text = text;
    }

    /** Of the line, counted from 1. */
    int number() {
        return number;
    }

    boolean continues() {
        return continues;
    }

    /** Whether its line must be a list of moves, if anything, so that it may begin and end anywhere in one. */
    boolean isOfLongLine() {
        return continues || length() > LONG_LINE;
    }

    int length() {
        return end - start;
    }

    /** Not to be changed. Only those from {@link #start} to {@link #end} are its own. */
    char[] letters() {
        return letters;
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    Piece first(int length) {
        return length == length() ? this : part(start, start + length);
    }

    /** Between two places in its {@link #letters}. */
    Piece part(int from, int to) {
        return new Piece(number, letters, from, to, continues || from > start);
    }

    String text() {
        if (text == null) {
            text = new String(letters, start, length());
        }
        return text;
    }
}
