package hanoi.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.text.NumberFormat;
import java.util.Locale;

/** Formats very large numbers and durations so that they can be read at a glance. */
public final class LargeNumbers {
    private static final BigInteger FULL_DIGITS_LIMIT = BigInteger.TEN.pow(9);
    private static final BigInteger WORDS_LIMIT = BigInteger.TEN.pow(15);
    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    private static final long MINUTE = 60;
    private static final long HOUR = 60 * MINUTE;
    private static final long DAY = 24 * HOUR;
    private static final long YEAR = 31_557_600;

    private LargeNumbers() {}

    /** As in {@code 1,023}. */
    public static String inFull(BigInteger number) {
        return String.format(Locale.US, "%,d", number);
    }

    /** All the digits of a number below a billion; a larger one is rounded, as in {@code 1.8×10¹⁹}. */
    public static String abbreviated(BigInteger number) {
        if (number.compareTo(FULL_DIGITS_LIMIT) < 0) {
            return inFull(number);
        }
        String digits = rounded(number, 2).toString();
        return digits.charAt(0) + "." + digits.charAt(1) + "×10" + superscript(digits.length() - 1);
    }

    public static String superscript(int number) {
        StringBuilder raised = new StringBuilder();
        Integer.toString(number).chars().forEach(digit -> raised.append(SUPERSCRIPTS.charAt(digit - '0')));
        return raised.toString();
    }

    /** As in "17 minutes" or "585 billion years", in the largest unit of which there are at least two. */
    public static String duration(BigInteger seconds, Messages messages) {
        double time = seconds.doubleValue();
        if (time < 2 * HOUR) {
            return messages.get("time.minutes", Math.round(time / MINUTE));
        }
        if (time < 2 * DAY) {
            return messages.get("time.hours", Math.round(time / HOUR));
        }
        if (time < 2 * YEAR) {
            return messages.get("time.days", Math.round(time / DAY));
        }
        return messages.get(
                "time.years",
                inWords(seconds.add(BigInteger.valueOf(YEAR / 2)).divide(BigInteger.valueOf(YEAR)), messages));
    }

    private static String inWords(BigInteger number, Messages messages) {
        BigInteger rough = rounded(number, 3);
        if (rough.compareTo(WORDS_LIMIT) >= 0 || rough.compareTo(BigInteger.TEN.pow(6)) < 0) {
            return abbreviated(rough);
        }
        NumberFormat format = NumberFormat.getCompactNumberInstance(
                Locale.forLanguageTag(messages.language().code()), NumberFormat.Style.LONG);
        format.setMaximumFractionDigits(2);
        return format.format(rough);
    }

    private static BigInteger rounded(BigInteger number, int digits) {
        return new BigDecimal(number).round(new MathContext(digits)).toBigInteger();
    }
}
