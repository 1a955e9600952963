package hanoi.check;

/** Whole numbers in Chinese characters, by tens and hundreds (一百零二) or digit by digit (一〇二). */
final class Numerals {
    private static final String DIGITS = "〇一二三四五六七八九";
    private static final String POWERS = "十百千万";
    private static final String OTHER_FORMS = "零两兩萬";
    private static final String DEFAULT_FORMS = "〇二二万";
    private static final int MYRIAD = 10_000;

    /** No step of the longest text takes more. */
    private static final int LONGEST = 15;

    private Numerals() {}

    /** Where the numeral that starts there ends, or {@code start} if none does. */
    static int end(String text, int start) {
        int end = start;
        while (end < Math.min(text.length(), start + LONGEST)
                && (DIGITS + POWERS).indexOf(usual(text.charAt(end))) >= 0) {
            end++;
        }
        return end;
    }

    static long value(String numeral) {
        long myriads = 0;
        long below = 0;
        long digits = 0;
        for (int i = 0; i < numeral.length(); i++) {
            char letter = usual(numeral.charAt(i));
            long power = (long) Math.pow(10, POWERS.indexOf(letter) + 1);
            if (power == 1) {
                digits = 10 * digits + DIGITS.indexOf(letter);
                continue;
            }
            if (power == MYRIAD) {
                myriads = Math.max(1, below + digits);
                below = 0;
            } else {
                below += Math.max(1, digits) * power;
            }
            digits = 0;
        }
        return myriads * MYRIAD + below + digits;
    }

    private static char usual(char letter) {
        int other = OTHER_FORMS.indexOf(letter);
        return other < 0 ? letter : DEFAULT_FORMS.charAt(other);
    }
}
