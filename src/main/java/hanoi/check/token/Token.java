package hanoi.check.token;

/**
 * A number, a word or an arrow. Other punctuation makes no token, which is why a tuple, a table's row and a JSON object
 * are all read alike.
 *
 * @param key the same for every spelling, such as {@code 7} for {@code 007} and {@code from} for {@code From}
 * @param start its index in the line
 * @param punctuation the kinds of punctuation before it, as bits such as {@link #COLON}
 */
public record Token(Category category, String text, String key, int start, int punctuation) {
    // The higher the bit, the more firmly that punctuation separates its neighbours.
    public static final int OPENING_BRACKET = 1;
    public static final int COLON = 2;
    public static final int OTHER_MARK = 4;
    public static final int COMMA = 8;
    public static final int SEMICOLON = 16;
    public static final int CLOSING_BRACKET = 32;

    private static final int MAX_DIGITS = 9;

    public enum Category {
        NUMBER,
        /** A word that could name a peg. */
        NAME,
        COLOUR,
        /** The peg of each disk in turn, as in {@code CAAB}. */
        POSITION,
        WORD
    }

    static int punctuationOf(char mark) {
        return switch (mark) {
            case ' ', '\t', '"', '\'' -> 0;
            case '(', '[', '{' -> OPENING_BRACKET;
            case ')', ']', '}' -> CLOSING_BRACKET;
            case ':', '=' -> COLON;
            case ',', '、' -> COMMA;
            case ';', '。' -> SEMICOLON;
            default -> OTHER_MARK;
        };
    }

    /** What stays the same each time a print statement runs: a fixed word itself, but of a value only its category. */
    public String symbol() {
        return isWord() ? key : category.name();
    }

    public boolean isWord() {
        return category == Category.WORD;
    }

    public boolean isNumber() {
        return category == Category.NUMBER;
    }

    public boolean isName() {
        return category == Category.NAME;
    }

    public boolean isColour() {
        return category == Category.COLOUR;
    }

    public boolean couldBePeg() {
        return isNumber() || isName();
    }

    public int end() {
        return start + text.length();
    }

    /** Its value if that is a whole number of up to nine digits, and otherwise -1. */
    public int number() {
        return key.length() <= MAX_DIGITS && key.chars().allMatch(Character::isDigit) ? Integer.parseInt(key) : -1;
    }

    public Token withPunctuation(int more) {
        return new Token(category, text, key, start, punctuation | more);
    }
}
