package hanoi.solver;

import hanoi.model.Peg;
import hanoi.timeline.Call;
import hanoi.timeline.Steps;
import hanoi.timeline.Task;
import java.util.List;

/** The classic recursion: 2^n − 1 moves, which is the minimum. */
record Classic(int n, Peg from, Peg via, Peg to) implements Call {
    @Override
    public void emit(Steps steps) {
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
    public Task task() {
        return new Task("hanoi", n, List.of(from, via, to));
    }
}
