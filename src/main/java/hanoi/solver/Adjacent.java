package hanoi.solver;

import hanoi.model.Peg;
import hanoi.timeline.Call;
import hanoi.timeline.Steps;
import hanoi.timeline.Task;
import java.util.List;

/** From one end peg to the other when every move must touch the middle: 3^n − 1 moves, which is the minimum. */
record Adjacent(int n, Peg from, Peg via, Peg to) implements Call {
    @Override
    public void emit(Steps steps) {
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
    public Task task() {
        return new Task("adjacent", n, List.of(from, via, to));
    }
}
