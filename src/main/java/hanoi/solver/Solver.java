package hanoi.solver;

import hanoi.timeline.Call;
import java.util.function.IntFunction;

/**
 * One way to solve a puzzle from its own start.
 *
 * @param name as typed after {@code --solver}
 * @param root the outermost call for a number of sizes
 * @param minimalTo the most sizes at which proof or exhaustive search has shown that nothing is shorter
 */
public record Solver(String name, IntFunction<Call> root, int minimalTo, Listing listing, Counting counting) {
    public static final String TEXTBOOK = "textbook";
    public static final String SHORTEST = "shortest";
}
