package hanoi.solver;

import hanoi.model.Peg;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** The move counts of functions that call each other, each in terms of the counts for one disk fewer. */
public record MutualRecurrences(List<Recurrence> recurrences) implements MoveCount {
    private static final Pattern EARLIER_TERM = Pattern.compile("([a-z]+)\\(n − 1\\)");

    /**
     * The count of the function called {@code name}.
     *
     * @param target where that function carries a tower from A
     */
    public record Recurrence(String name, Peg target, String formula) {}

    /** The formula of {@code recurrence} for n disks, with each earlier term replaced by its value from {@code count}. */
    public String formulaAt(Recurrence recurrence, int n, BiFunction<Recurrence, Integer, String> count) {
        return EARLIER_TERM.matcher(recurrence.formula()).replaceAll(term -> count.apply(named(term.group(1)), n - 1));
    }

    private Recurrence named(String name) {
        return recurrences.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
