package hanoi.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Cuts a long line where its moves are likely to meet. A list of all the moves is one line that never comes again, but
 * its items do, and so need be studied only once. A cut in the wrong place costs only time.
 */
final class Splitter {
    private final char[] lead;
    private final boolean isSafe;

    /**
     * @param lead the word that each move begins with, or nothing
     * @param pegs the keys of their names, which must not be cut in two
     */
    Splitter(String lead, List<String> pegs) {
        String names = String.join(" ", pegs);
        this.lead = names.contains(Cue.keyOf(lead)) ? new char[0] : lead.toCharArray();
        isSafe = names.chars().noneMatch(letter -> endsItem((char) letter));
    }

    List<Piece> parts(Piece piece) {
        if (!isSafe) {
            return List.of(piece);
        }
        List<Piece> parts = new ArrayList<>();
        char[] letters = piece.letters();
        int initial = lead.length > 0 ? lead[0] : -1;
        int from = piece.start();
        for (int at = from + 1, end = piece.end(); at < end; at++) {
            if (endsItem(letters[at - 1]) || (letters[at] == initial && isLead(letters, at, end))) {
                parts.add(piece.part(from, at));
                from = at;
            }
        }
        parts.add(piece.part(from, piece.end()));
        return parts;
    }

    private static boolean endsItem(char mark) {
        return mark == ')' || mark == ']' || mark == '}' || mark == ';' || mark == '。';
    }

    private boolean isLead(char[] letters, int at, int end) {
        return Arrays.equals(letters, at, Math.min(end, at + lead.length), lead, 0, lead.length)
                && (!Character.isLetter(letters[at - 1]) || Character.isIdeographic(lead[0]));
    }
}
