package hanoi.solver;

import java.util.function.IntFunction;
import java.util.regex.Pattern;

/**
 * How many moves a solver makes, as formulas in the number of sizes n. A test checks them against the solver.
 *
 * @param baseCases the n of the last base case: the recurrence applies only when n is larger than this
 * @param closedFormFrom the smallest n for which the closed form holds
 * @param radix if a move's number is written in this base, the position of its lowest non-zero digit is the disk that
 *     moves; 0 if the solver has no such base
 */
public record MoveCountFormula(String recurrence, int baseCases, String closedForm, int closedFormFrom, int radix)
        implements MoveCount {
    private static final Pattern EARLIER_TERM = Pattern.compile("T\\(n − (\\d)\\)");

    /** The recurrence for n sizes, with each earlier term such as T(n − 1) replaced by its value from {@code count}. */
    public String recurrenceAt(int n, IntFunction<String> count) {
        return substitute(
                EARLIER_TERM.matcher(recurrence).replaceAll(term -> count.apply(n - Integer.parseInt(term.group(1)))),
                n);
    }

    public boolean closedFormHolds(int n) {
        return n >= closedFormFrom;
    }

    public String closedFormAt(int n) {
        return substitute(closedForm, n);
    }

    private static String substitute(String formula, int n) {
        return formula.replace("n", Integer.toString(n));
    }
}
