package hanoi.check;

import java.text.Normalizer;

/** Text without what only changes its looks: terminal colours, and full-width or other forms of a letter. */
final class Plain {
    /** For a letter that {@link #of(String)} has to see with its neighbours, or turns into several. */
    static final char UNCERTAIN = '\uFFFF';

    static final char ESCAPE = '\033';

    /** The answers so far, and 0 for the rest. Threads may race for a place, as they would fill it alike. */
    private static final char[] LETTERS = new char[Character.MAX_VALUE + 1];

    private Plain() {}

    static String of(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }

    /** What a letter becomes wherever it stands, or {@link #UNCERTAIN}. Nearly all have such an answer. */
    static char of(char letter) {
        if (LETTERS[letter] == 0) {
            String plain = of(String.valueOf(letter));
            LETTERS[letter] = plain.length() == 1 && !joins(plain.charAt(0)) ? plain.charAt(0) : UNCERTAIN;
        }
        return LETTERS[letter];
    }

    /** Whether a letter may merge with the one before it. */
    private static boolean joins(char letter) {
        return switch (Character.getType(letter)) {
            case Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK, Character.SURROGATE -> true;
            default -> Character.UnicodeBlock.HANGUL_JAMO.equals(Character.UnicodeBlock.of(letter));
        };
    }

    /** Takes a terminal's commands out of the letters from {@code start} to {@code end}, and returns the new end. */
    static int dropEscapes(char[] letters, int start, int end) {
        int kept = start;
        int at = start;
        while (at < end) {
            int past = letters[at] == ESCAPE ? pastEscape(letters, at, end) : at;
            if (past == at) {
                letters[kept++] = letters[past++];
            }
            at = past;
        }
        return kept;
    }

    /** The end of a control sequence, a title or a reset of the character set, or {@code start} if it is none. */
    private static int pastEscape(char[] letters, int start, int end) {
        int at = start + 2;
        if (at >= end) {
            return start;
        }
        char kind = letters[start + 1];
        if (kind == '[') {
            while (at < end && letters[at] >= ' ' && letters[at] < '@') {
                at++;
            }
            return at < end && letters[at] >= '@' && letters[at] <= '~' ? at + 1 : start;
        }
        if (kind == ']') {
            while (at < end && letters[at] != '\007' && letters[at] != ESCAPE) {
                at++;
            }
            if (at < end && letters[at] == '\007') {
                return at + 1;
            }
            return at + 1 < end && letters[at + 1] == '\\' ? at + 2 : start;
        }
        return kind == '(' && letters[at] == 'B' ? at + 1 : start;
    }
}
