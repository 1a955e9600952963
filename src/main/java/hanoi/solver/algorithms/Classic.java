package hanoi.solver.algorithms;

import hanoi.model.Peg;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.StepRecorder;
import java.util.List;

/** The classic recursion: 2^n − 1 moves, which is the minimum. */
public record Classic(int n, Peg from, Peg via, Peg to) implements Call {
    @Override
    public void emit(StepRecorder steps) {
        steps.pass("test");
        if (n == 1) {
            steps.move("base", from, to);
        } else {
            steps.call("first", new Classic(n - 1, from, to, via));
            steps.move("move", from, to);
            steps.call("second", new Classic(n - 1, via, from, to));
        }
    }

    @Override
    public CallSignature signature() {
        return new CallSignature("hanoi", n, List.of(from, via, to));
    }
}
