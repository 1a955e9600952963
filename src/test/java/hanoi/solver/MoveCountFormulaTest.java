package hanoi.solver;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveCountFormulaTest {
    static Stream<Named<Setup>> setups() {
        return Setups.at(1, 2, 3, 4, 7, 64);
    }

    @ParameterizedTest
    @MethodSource("setups")
    void theFormulasOnShowGiveTheSolversCount(Setup setup) {
        MoveCountFormula formula = setup.algorithm().orElseThrow().formula();
        int n = setup.puzzle().sizes();
        BigInteger moves = setup.timeline().length();
        assertThat(value(formula.closedFormAt(n)).equals(moves)).isEqualTo(formula.closedFormHolds(n));
        if (n > formula.baseCases()) {
            assertThat(value(formula.recurrenceAt(
                            n, sizes -> setup.movesAt(sizes).toString())))
                    .isEqualTo(moves);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "adjacent"})
    void theLowestDigitThatIsNotZeroNamesTheDisk(String puzzle) {
        Setup setup = Setup.of(Catalogue.named(puzzle), 5);
        Timeline timeline = setup.timeline();
        for (int move = 1; move <= timeline.length().intValueExact(); move++) {
            String digits = Integer.toString(
                    move, setup.algorithm().orElseThrow().formula().radix());
            assertThat(timeline.at(BigInteger.valueOf(move))
                            .trayMove()
                            .orElseThrow()
                            .tray()
                            .size())
                    .isEqualTo(
                            1 + digits.length() - digits.replaceAll("0+$", "").length());
        }
    }

    /** Brackets first, then the operators from the loosest to the tightest. */
    private static BigInteger value(String formula) {
        Matcher bracket = Pattern.compile("(?:floor)?\\(([^()]*)\\)").matcher(formula);
        if (bracket.find()) {
            return value(bracket.replaceFirst(value(bracket.group(1)).toString()));
        }
        for (String operator : List.of("+", "−", "·", "/", "^")) {
            int at = formula.lastIndexOf(operator);
            if (at >= 0) {
                BigInteger left = value(formula.substring(0, at));
                BigInteger right = value(formula.substring(at + 1));
                return switch (operator) {
                    case "+" -> left.add(right);
                    case "−" -> left.subtract(right);
                    case "·" -> left.multiply(right);
                    case "/" -> left.divide(right);
                    default -> left.pow(right.intValueExact());
                };
            }
        }
        return new BigInteger(formula.strip());
    }
}
