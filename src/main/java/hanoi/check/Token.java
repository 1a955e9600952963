package hanoi.check;

/**
 * A number, a word or an arrow. Other punctuation makes no token, which is why a tuple, a table's row and a JSON object
 * are all read alike.
 *
 * @param key the same for every spelling, such as {@code 7} for {@code 007}
 * @param at where it starts in its line
 * @param gap the kinds of punctuation before it, as bits
 */
record Token(Kind kind, String text, String key, int at, int gap) {
    static final int OPENS = 1;
    static final int COLON = 2;
    static final int OTHER = 4;
    static final int COMMA = 8;
    static final int SEMICOLON = 16;
    static final int CLOSES = 32;

    enum Kind {
        NUMBER,
        /** A word that could name a peg. */
        NAME,
        COLOUR,
        /** The peg of each disk in turn, as in {@code CAAB}. */
        POSITION,
        WORD
    }

    /** The higher the bit, the more firmly the mark parts its neighbours. */
    static int gapOf(char mark) {
        return switch (mark) {
            case ' ', '\t', '"', '\'' -> 0;
            case '(', '[', '{' -> OPENS;
            case ')', ']', '}' -> CLOSES;
            case ':', '=' -> COLON;
            case ',', '、' -> COMMA;
            case ';', '。' -> SEMICOLON;
            default -> OTHER;
        };
    }

    /** What stays the same from one line of a form to the next: a word itself, and of a field only its kind. */
    String symbol() {
        return kind == Kind.WORD ? key : kind.name();
    }

    boolean isValue() {
        return kind == Kind.NUMBER || kind == Kind.NAME;
    }

    /** Its value if that is a whole number of up to nine digits, and otherwise -1. */
    int number() {
        int value = 0;
        for (int i = 0; i < key.length(); i++) {
            int digit = Character.digit(key.charAt(i), 10);
            if (digit < 0 || i == 9) {
                return -1;
            }
            value = 10 * value + digit;
        }
        return value;
    }

    Token after(int punctuation) {
        return new Token(kind, text, key, at, gap | punctuation);
    }
}
