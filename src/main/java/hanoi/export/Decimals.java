package hanoi.export;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Formats numbers for SVG and PDF: at most three decimals, a point in every locale, and never an exponent. */
final class Decimals {
    private Decimals() {}

    /** Formats the values with spaces between them. */
    static String of(double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> BigDecimal.valueOf(Math.round(value * 1000), 3)
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(Collectors.joining(" "));
    }
}
