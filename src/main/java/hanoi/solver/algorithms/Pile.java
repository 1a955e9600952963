package hanoi.solver.algorithms;

import hanoi.model.Peg;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.StepRecorder;
import java.util.List;

/**
 * Moves a pile of the n smallest sizes by the classic recursion, making each move once for every colour. The trays of
 * the largest size arrive in reverse order and the others in their old order; the colour algorithms rely on this.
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
