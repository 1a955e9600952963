package hanoi.support;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads whole numbers as people type them: {@code 1,023}, {@code １０}, {@code 2^64-1}. */
public final class NumberParser {
    /** Separators are allowed only between groups of three digits, so that "1,5" is not silently read as fifteen. */
    private static final String DIGITS = "(\\d{1,3}(?:[,_' ]\\d{3})++|\\d+)";

    private static final Pattern NUMBER =
            Pattern.compile("(-)?" + DIGITS + "(?: ?\\^ ?(\\d+)(?: ?([-+]) ?" + DIGITS + ")?)?");
    private static final BigInteger MAX_BITS = BigInteger.valueOf(4096);

    private NumberParser() {}

    /** Parses a whole number, which may be negative. Throws {@link BadInputException} for any other text. */
    public static BigInteger parse(String text) {
        Matcher parts = NUMBER.matcher(normalise(text));
        if (!parts.matches()) {
            throw new BadInputException("error.number", text);
        }
        BigInteger value = digits(parts.group(2));
        if (parts.group(3) != null) {
            BigInteger exponent = digits(parts.group(3));
            if (exponent.multiply(BigInteger.valueOf(value.bitLength() + 1L)).compareTo(MAX_BITS) > 0) {
                throw new BadInputException("error.number.huge", text);
            }
            value = value.pow(exponent.intValue());
        }
        if (parts.group(1) != null) {
            value = value.negate();
        }
        if (parts.group(4) != null) {
            BigInteger term = digits(parts.group(5));
            value = parts.group(4).equals("+") ? value.add(term) : value.subtract(term);
        }
        return value;
    }

    /** Parses a move number from 0 to {@code total}. The word {@code end} means {@code total}. */
    public static BigInteger parseMove(String text, BigInteger total) {
        BigInteger move = isEnd(text) ? total : parse(text);
        if (move.signum() < 0 || move.compareTo(total) > 0) {
            throw new BadInputException("error.move.range", move, total);
        }
        return move;
    }

    /**
     * Turns full-width characters into ASCII. That would also turn 2⁶⁴ into 264, so a caret is first put before
     * superscripts.
     */
    private static String normalise(String text) {
        String caret =
                text.replaceAll("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", "^$0").replace("……", "^").replace('−', '-');
        return Normalizer.normalize(caret, Normalizer.Form.NFKC).strip();
    }

    private static BigInteger digits(String text) {
        return new BigInteger(text.replaceAll("\\D", ""));
    }

    /**
     * Parses a limit on the number of moves, capped at the number {@code left}. Null, "all" and "end" mean no limit.
     */
    public static BigInteger parseLimit(@Nullable String limit, BigInteger left) {
        if (limit == null || limit.equalsIgnoreCase("all") || limit.equalsIgnoreCase("end")) {
            return left;
        }
        BigInteger count = parse(limit);
        if (count.signum() < 0) {
            throw new BadInputException("error.limit.negative", count);
        }
        return count.min(left);
    }

    /** Whether {@code text} is the word that stands for the last move. */
    public static boolean isEnd(String text) {
        return normalise(text).equalsIgnoreCase("end");
    }
}
