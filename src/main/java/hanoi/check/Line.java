package hanoi.check;

import java.util.List;

/**
 * A line of the text, or the part of one that holds a single move.
 *
 * @param number counted from 1
 * @param tail the kinds of punctuation after the last token
 */
record Line(int number, String text, List<Token> tokens, int tail) {
    private static final int MOST_QUOTED = 60;

    /** What lines printed by the same statement have in common. */
    List<String> shape() {
        return tokens.stream().map(Token::symbol).toList();
    }

    /** The shape without its fields. */
    List<String> wording() {
        return tokens.stream()
                .filter(token -> token.kind() == Token.Kind.WORD)
                .map(Token::key)
                .toList();
    }

    /** A hash of the shape and the punctuation. */
    long fingerprint() {
        long hash = tail;
        for (Token token : tokens) {
            hash = (hash * 1_000_003 + token.symbol().hashCode()) * 67 + token.gap();
        }
        return hash;
    }

    /** The punctuation that follows the token at {@code index}. */
    int gapAfter(int index) {
        return index + 1 < tokens.size() ? tokens.get(index + 1).gap() : tail;
    }

    Line first(int count) {
        return count == tokens.size() ? this : new Line(number, text, tokens.subList(0, count), 0);
    }

    /** Short, and safe to show in a terminal. */
    String quoted() {
        String shown = text.replaceAll("[\\p{Cc}\\p{Cf}]", " ").strip();
        return shown.length() > MOST_QUOTED ? shown.substring(0, MOST_QUOTED) + "…" : shown;
    }
}
