package hanoi.solver.algorithms;

import hanoi.model.Peg;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.StepRecorder;
import java.util.List;

/**
 * The classic recursion as books write it that stop at no disks. It makes the same moves as {@link Classic}, and about
 * twice the calls, since each call for one disk makes two that do nothing.
 */
public record ClassicToZero(int n, Peg from, Peg via, Peg to) implements Call {
    @Override
    public void emit(StepRecorder steps) {
        steps.pass("test-zero");
        if (n == 0) {
            steps.pass("return");
            return;
        }
        TowerSteps plan = TowerSteps.begin(steps, n, from, to);
        plan.park(via);
        steps.call("first", new ClassicToZero(n - 1, from, to, via));
        plan.largest(to, "reason.free");
        steps.move("move", from, to);
        plan.follow(to);
        steps.call("second", new ClassicToZero(n - 1, via, from, to));
    }

    @Override
    public CallSignature signature() {
        return new CallSignature("hanoi", n, List.of(from, via, to));
    }
}
