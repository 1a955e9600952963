package hanoi.check.token;

import hanoi.check.input.InputLine;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The tokens of a line, or of the part of a line that holds one move.
 *
 * @param trailingPunctuation what follows the last token, as in {@link Token#punctuation}
 */
public record TokenLine(InputLine source, List<Token> tokens, int trailingPunctuation) {
    private static final int MAX_QUOTE_LENGTH = 100;

    public int number() {
        return source.number();
    }

    public String text() {
        return source.text();
    }

    /** What lines from one print statement have in common, such as {@code [move, NUMBER, from, NAME, to, NAME]}. */
    public List<String> shape() {
        return tokens.stream().map(Token::symbol).toList();
    }

    /** The fixed words and arrows, such as {@code [move, from, to]}. */
    public List<String> wording() {
        return tokens.stream().filter(Token::isWord).map(Token::key).toList();
    }

    public List<Integer> indicesOf(Predicate<Token> wanted) {
        return IntStream.range(0, tokens.size())
                .filter(i -> wanted.test(tokens.get(i)))
                .boxed()
                .toList();
    }

    /** The tokens that start in this range of the text. */
    public List<Token> tokensBetween(int start, int end) {
        return tokens.stream()
                .filter(token -> token.start() >= start && token.start() < end)
                .toList();
    }

    public int punctuationAfter(int index) {
        return index + 1 < tokens.size() ? tokens.get(index + 1).punctuation() : trailingPunctuation;
    }

    public boolean endsWithColon() {
        return (trailingPunctuation & Token.COLON) != 0;
    }

    /** The text, short and safe to show in a terminal. A long one loses its middle, as a log's prefix may fill its start. */
    public String quote() {
        String text = tokens.isEmpty() ? text() : textAroundTokens();
        String shown = text.replaceAll("[\\p{Cc}\\p{Cf}]", " ").strip();
        int half = MAX_QUOTE_LENGTH / 2;
        return shown.length() > MAX_QUOTE_LENGTH
                ? shown.substring(0, half) + "…" + shown.substring(shown.length() - half)
                : shown;
    }

    /** The tokens with the punctuation around them, but without any other moves that share their line. */
    private String textAroundTokens() {
        // A token that is not in this text belongs to the next line.
        List<Token> own = tokens.stream()
                .filter(token -> text().startsWith(token.text(), token.start()))
                .toList();
        int start = own.stream().mapToInt(Token::start).min().orElse(0);
        int end = own.stream().mapToInt(Token::end).max().orElse(text().length());
        boolean beginsLine = text().substring(0, start).chars().noneMatch(Character::isLetterOrDigit);
        if (beginsLine && text().length() <= MAX_QUOTE_LENGTH) {
            return text();
        }
        while (start > 0 && "([{'\"".indexOf(text().charAt(start - 1)) >= 0) {
            start--;
        }
        while (end < text().length() && ")]}'\"".indexOf(text().charAt(end)) >= 0) {
            end++;
        }
        return text().substring(start, end);
    }
}
