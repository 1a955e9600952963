package hanoi.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of the text, or a part of a very long one. It is a view of letters that never change, so that a line like one
 * seen before can be taken down without being copied.
 */
final class Piece {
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
        return length == length() ? this : new Piece(number, letters, start, start + length, continues);
    }

    /** Its parts, when it is cut after each closing bracket. */
    List<Piece> split() {
        List<Piece> parts = new ArrayList<>();
        int from = start;
        for (int at = start; at < end; at++) {
            if (Token.closes(letters[at]) || at == end - 1) {
                parts.add(new Piece(number, letters, from, at + 1, continues || from > start));
                from = at + 1;
            }
        }
        return parts;
    }

    String text() {
        if (text == null) {
            text = new String(letters, start, length());
        }
        return text;
    }
}
