package hanoi.solver.algorithms;

import hanoi.model.Peg;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.StepRecorder;
import java.util.List;

/**
 * Moves a tower from one end peg to the other when every move must start or end on the middle peg. It takes 3^n − 1
 * moves, which is the minimum.
 */
public record Adjacent(int n, Peg from, Peg via, Peg to) implements Call {
    @Override
    public void emit(StepRecorder steps) {
        TowerSteps plan = TowerSteps.begin(steps, n, from, to);
        steps.pass("test");
        if (n == 1) {
            plan.largest(via, "reason.half-way");
            steps.move("base-in", from, via);
            plan.largest(to);
            steps.move("base-out", via, to);
        } else {
            plan.park(to);
            steps.call("first", new Adjacent(n - 1, from, via, to));
            plan.largest(via, "reason.half-way");
            steps.move("in", from, via);
            plan.clear(to, from);
            steps.call("second", new Adjacent(n - 1, to, via, from));
            plan.largest(to);
            steps.move("out", via, to);
            plan.follow(to);
            steps.call("third", new Adjacent(n - 1, from, via, to));
        }
    }

    @Override
    public CallSignature signature() {
        return new CallSignature("adjacent", n, List.of(from, via, to));
    }
}
