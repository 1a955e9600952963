package hanoi.solver;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.Peg;
import hanoi.solver.MutualRecurrences.Recurrence;
import hanoi.solver.listing.Notation;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MoveCountFormulaTest {
    static Stream<Arguments> setups() {
        return Setups.withEachBase(1, 2, 3, 4, 7, 64);
    }

    @ParameterizedTest
    @MethodSource("setups")
    void theFormulasOnShowGiveTheSolversCount(Setup setup, Notation notation) {
        MoveCount count = setup.moveCount(notation);
        BigInteger moves = setup.timeline(notation).length();
        if (count instanceof MutualRecurrences mutual) {
            assertRecurrences(setup, mutual);
        } else if (count instanceof BestSplit split) {
            assertSplit(setup.puzzle().sizes(), split, moves);
        } else {
            assertFormula(setup, (MoveCountFormula) count, moves);
        }
    }

    private static void assertRecurrences(Setup setup, MutualRecurrences mutual) {
        BiFunction<Recurrence, Integer, String> count = (function, sizes) ->
                setup.withTarget(Optional.of(function.target())).movesAt(sizes).toString();
        int n = setup.puzzle().sizes();
        for (Recurrence function : mutual.recurrences()) {
            assertThat(value(mutual.formulaAt(function, n, count))).hasToString(count.apply(function, n));
        }
    }

    private static void assertSplit(int n, BestSplit count, BigInteger moves) {
        List<BestSplit.Split> splits = count.splits(n);
        assertThat(splits.get(count.chosen().applyAsInt(n)).moves()).isEqualTo(moves);
        assertThat(splits).hasSize(n).allMatch(split -> split.moves().compareTo(moves) >= 0);
    }

    @Test
    void theSplitOfFourPegsIsABestOneAtEverySize() {
        for (int n = 1; n <= Catalogue.MAX_SIZES; n++) {
            Setup setup = Setup.of(Catalogue.named("four-peg"), n);
            assertSplit(
                    n,
                    (BestSplit) setup.moveCount(Notation.DEFAULT),
                    setup.timeline().length());
        }
    }

    private static void assertFormula(Setup setup, MoveCountFormula formula, BigInteger moves) {
        int n = setup.puzzle().sizes();
        assertThat(value(formula.closedFormAt(n)).equals(moves)).isEqualTo(formula.closedFormHolds(n));
        if (n > formula.baseCases()) {
            assertThat(value(formula.recurrenceAt(
                            n, sizes -> setup.movesAt(sizes).toString())))
                    .isEqualTo(moves);
        }
    }

    @ParameterizedTest
    @CsvSource({"classic, B", "classic, C", "adjacent, B", "adjacent, C"})
    void theLowestDigitThatIsNotZeroNamesTheDisk(String puzzle, char target) {
        Setup setup = Setup.of(Catalogue.named(puzzle), 5).withTarget(Optional.of(Peg.named(target)));
        Timeline timeline = setup.timeline();
        for (int move = 1; move <= timeline.length().intValueExact(); move++) {
            String digits = Integer.toString(move, ((MoveCountFormula) setup.moveCount(Notation.DEFAULT)).radix());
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
