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
        steps.pass("test");
        if (n == 1) {
            steps.move("base-in", from, via);
            steps.move("base-out", via, to);
        } else {
            steps.call("first", new Adjacent(n - 1, from, via, to));
            steps.move("in", from, via);
            steps.call("second", new Adjacent(n - 1, to, via, from));
            steps.move("out", via, to);
            steps.call("third", new Adjacent(n - 1, from, via, to));
        }
    }

    @Override
    public CallSignature signature() {
        return new CallSignature("adjacent", n, List.of(from, via, to));
    }
}
