package hanoi.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A line of the text, or the part of one that holds a single move.
 *
 * @param piece where it was cut from
 * @param tail the kinds of punctuation after the last token
 */
record Line(Piece piece, List<Token> tokens, int tail) {
    private static final int MAX_QUOTED = 100;

    /** Counted from 1. */
    int number() {
        return piece.number();
    }

    String text() {
        return piece.text();
    }

    /** What lines printed by the same statement have in common. */
    List<String> shape() {
        return each(Token::symbol);
    }

    List<String> each(Function<Token, String> feature) {
        List<String> features = new ArrayList<>(tokens.size());
        for (Token token : tokens) {
            features.add(feature.apply(token));
        }
        return features;
    }

    /** The shape without its fields. */
    List<String> wording() {
        return tokens.stream()
                .filter(token -> token.kind() == Token.Kind.WORD)
                .map(Token::key)
                .toList();
    }

    /** The indices of the tokens that are wanted. */
    List<Integer> where(Predicate<Token> wanted) {
        return IntStream.range(0, tokens.size())
                .filter(i -> wanted.test(tokens.get(i)))
                .boxed()
                .toList();
    }

    /** The punctuation that follows the token at {@code index}. */
    int gapAfter(int index) {
        return index + 1 < tokens.size() ? tokens.get(index + 1).gap() : tail;
    }

    /** Safe to show in a terminal. A long one loses its middle, since a log's prefix may fill the start. */
    String quoted() {
        String shown = text().replaceAll("[\\p{Cc}\\p{Cf}]", " ").strip();
        return shown.length() > MAX_QUOTED
                ? shown.substring(0, MAX_QUOTED / 2) + "…" + shown.substring(shown.length() - MAX_QUOTED / 2)
                : shown;
    }
}
