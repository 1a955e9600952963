package hanoi.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Saves cutting the same line into tokens again. A million moves are only a few hundred different lines, once the
 * step number is set aside.
 */
final class SeenLines {
    private static final int MOST_KEPT = 5000;
    private static final int LONGEST_KEPT = 200;
    private static final int LONG_NUMBER = 3;

    private final Tokeniser tokeniser;
    private final Map<String, Line> seen = new HashMap<>();
    private int hits;

    SeenLines(Tokeniser tokeniser) {
        this.tokeniser = tokeniser;
    }

    Line line(Lines.Piece piece) {
        String text = piece.text();
        boolean neverRepeats = seen.size() == MOST_KEPT && hits < MOST_KEPT;
        if (piece.continues() || text.length() > LONGEST_KEPT || neverRepeats) {
            return tokeniser.line(piece);
        }
        int at = longNumberIn(text);
        String key = at < 0 ? text : masked(text, at);
        Line known = seen.get(key);
        if (known == null) {
            Line line = tokeniser.line(piece);
            // The digits may be part of something else, such as a peg's name.
            if (seen.size() < MOST_KEPT
                    && (at < 0
                            || line.tokens().stream()
                                    .anyMatch(token -> token.at() == at && token.kind() == Token.Kind.NUMBER))) {
                seen.put(key, line);
            }
            return line;
        }
        hits++;
        List<Token> tokens = at < 0 ? known.tokens() : new ArrayList<>(known.tokens());
        for (int i = 0; at >= 0 && i < tokens.size(); i++) {
            if (tokens.get(i).at() == at) {
                tokens.set(i, tokeniser.number(text, at, tokens.get(i).gap()));
            }
        }
        return new Line(piece.number(), text, tokens, known.tail());
    }

    private static int longNumberIn(String text) {
        int digits = 0;
        for (int i = 0; i < text.length(); i++) {
            digits = isDigit(text.charAt(i)) ? digits + 1 : 0;
            if (digits == LONG_NUMBER) {
                return i + 1 - digits;
            }
        }
        return -1;
    }

    private static String masked(String text, int at) {
        char[] letters = text.toCharArray();
        for (int i = at; i < letters.length && isDigit(letters[i]); i++) {
            letters[i] = '0';
        }
        return new String(letters);
    }

    private static boolean isDigit(char letter) {
        return letter >= '0' && letter <= '9';
    }
}
