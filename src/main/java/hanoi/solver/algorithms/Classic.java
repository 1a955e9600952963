package hanoi.solver.algorithms;

import hanoi.model.Peg;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.StepRecorder;
import java.util.List;

/**
 * The classic recursion, which takes 2^n − 1 moves, the minimum. Here is a textbook's version, with the step that
 * {@link #emit} reports for each line:
 *
 * <pre>{@code
 * void hanoi(int n, Peg from, Peg via, Peg to) {
 *     if (n == 1) {                    // steps.pass("test")
 *         move(from, to);              // steps.move("base", from, to)
 *     } else {
 *         hanoi(n - 1, from, to, via); // steps.call("first", new Classic(n - 1, from, to, via))
 *         move(from, to);              // steps.move("move", from, to)
 *         hanoi(n - 1, via, from, to); // steps.call("second", new Classic(n - 1, via, from, to))
 *     }
 * }
 * }</pre>
 *
 * <p>Reporting a call instead of making it lets a timeline skip the call or enter it, as needed. The strings are tags
 * that tell the code panel which line to highlight, and the {@code plan} says in words what each line is for.
 */
public record Classic(int n, Peg from, Peg via, Peg to) implements Call {
    @Override
    public void emit(StepRecorder steps) {
        TowerSteps plan = TowerSteps.begin(steps, n, from, to);
        steps.pass("test");
        if (n == 1) {
            plan.largest(to);
            steps.move("base", from, to);
        } else {
            plan.park(via);
            steps.call("first", new Classic(n - 1, from, to, via));
            plan.largest(to);
            steps.move("move", from, to);
            plan.follow(to);
            steps.call("second", new Classic(n - 1, via, from, to));
        }
    }

    @Override
    public CallSignature signature() {
        return new CallSignature("hanoi", n, List.of(from, via, to));
    }
}
