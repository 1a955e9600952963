package hanoi.solver.algorithms;

import hanoi.model.Peg;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.StepRecorder;
import java.util.List;

/**
 * Moves a tower from an end peg to the middle one when every move must start or end on the middle peg. It makes the first
 * half of the moves of {@link Adjacent}, (3^n − 1)/2, which is the minimum.
 *
 * @param via the peg at the far end
 */
public record AdjacentHalfway(int n, Peg from, Peg via, Peg to) implements Call {
    @Override
    public void emit(StepRecorder steps) {
        TowerSteps plan = TowerSteps.begin(steps, n, from, to);
        steps.pass("test");
        if (n == 1) {
            plan.largest(to);
            steps.move("base", from, to);
        } else {
            plan.park(via);
            steps.call("first", new Adjacent(n - 1, from, to, via));
            plan.largest(to);
            steps.move("move", from, to);
            plan.follow(to);
            steps.call("second", new AdjacentHalfway(n - 1, /* from= */ via, /* via= */ from, to));
        }
    }

    @Override
    public CallSignature signature() {
        return new CallSignature("halfway", n, List.of(from, via, to));
    }
}
