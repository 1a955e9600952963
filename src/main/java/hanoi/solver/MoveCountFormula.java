package hanoi.solver;

import java.util.function.IntFunction;
import java.util.regex.Pattern;

/**
 * How many moves a solver makes, as formulas in n. A test evaluates them against the solver.
 *
 * @param bases how many of the smallest sizes the recurrence leaves to be counted directly
 * @param closedFrom the fewest sizes for which the closed form holds
 * @param radix the base in which the lowest digit of a move's number that is not 0 names its disk; 0 if there is none
 */
public record MoveCountFormula(String recurrence, int bases, String closedForm, int closedFrom, int radix) {
    private static final Pattern EARLIER = Pattern.compile("T\\(n − (\\d)\\)");

    /** The recurrence for n sizes, with the counts for fewer filled in. */
    public String recurrenceAt(int n, IntFunction<String> count) {
        return at(EARLIER.matcher(recurrence).replaceAll(term -> count.apply(n - Integer.parseInt(term.group(1)))), n);
    }

    public boolean closedFormHolds(int n) {
        return n >= closedFrom;
    }

    public String closedFormAt(int n) {
        return at(closedForm, n);
    }

    private static String at(String formula, int n) {
        return formula.replace("n", Integer.toString(n));
    }
}
