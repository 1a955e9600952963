package hanoi.solver.algorithms;

import hanoi.model.Peg;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.StepRecorder;
import java.util.List;

/**
 * The classic recursion on the n smallest sizes, with each move made once for every colour. The pile arrives with its
 * largest size in reversed colour order and the others unchanged, which is what the colour algorithms exploit.
 */
public record Pile(int colours, int n, Peg from, Peg via, Peg to) implements Call {
    @Override
    public void emit(StepRecorder steps) {
        steps.pass("test-first");
        if (n > 1) {
            steps.call("first", new Pile(colours, n - 1, from, to, via));
        }
        for (int i = 0; i < colours; i++) {
            steps.move("move", from, to);
        }
        steps.pass("test-second");
        if (n > 1) {
            steps.call("second", new Pile(colours, n - 1, via, from, to));
        }
    }

    @Override
    public CallSignature signature() {
        return new CallSignature("pile", n, List.of(from, via, to));
    }
}
