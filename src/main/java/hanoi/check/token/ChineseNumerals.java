package hanoi.check.token;

/** Whole numbers in Chinese characters, by tens and hundreds (一百零二) or digit by digit (一〇二). */
final class ChineseNumerals {
    private static final String DIGITS = "〇一二三四五六七八九";
    private static final String POWERS = "十百千万";
    private static final String OTHER_FORMS = "零两兩萬";
    private static final String STANDARD_FORMS = "〇二二万";
    private static final int MYRIAD = 10_000;

    /** Enough characters for the number of any move that can be checked. */
    private static final int MAX_LENGTH = 15;

    private ChineseNumerals() {}

    /** The index after the numeral that begins at {@code start}, or {@code start} if there is none. */
    static int end(String text, int start) {
        int end = start;
        while (end < Math.min(text.length(), start + MAX_LENGTH)
                && (DIGITS + POWERS).indexOf(standardForm(text.charAt(end))) >= 0) {
            end++;
        }
        return end;
    }

    static long value(String numeral) {
        long myriads = 0;
        long units = 0;
        long digits = 0;
        for (int i = 0; i < numeral.length(); i++) {
            char letter = standardForm(numeral.charAt(i));
            long power = (long) Math.pow(10, POWERS.indexOf(letter) + 1);
            if (power == 1) {
                digits = 10 * digits + DIGITS.indexOf(letter);
                continue;
            }
            if (power == MYRIAD) {
                myriads = Math.max(1, units + digits);
                units = 0;
            } else {
                units += Math.max(1, digits) * power;
            }
            digits = 0;
        }
        return myriads * MYRIAD + units + digits;
    }

    private static char standardForm(char letter) {
        int other = OTHER_FORMS.indexOf(letter);
        return other < 0 ? letter : STANDARD_FORMS.charAt(other);
    }
}
