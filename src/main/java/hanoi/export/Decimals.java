package hanoi.export;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Numbers as SVG and PDF want them: short, with a point, and never with an exponent. */
final class Decimals {
    private Decimals() {}

    /** With spaces between them. */
    static String of(double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> BigDecimal.valueOf(Math.round(value * 1000), 3)
                        .stripTrailingZeros()
                        .toPlainString())
                .collect(Collectors.joining(" "));
    }
}
