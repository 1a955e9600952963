package hanoi.solver.route;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Rules;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.StepRecorder;
import java.util.List;

/**
 * Carries a tower of one colour in the fewest moves, however the three pegs are linked. The largest disk goes straight
 * across if it may, and otherwise by way of the third peg.
 */
record TowerHop(Rules rules, int n, Peg from, Peg to) implements Call {
    @Override
    public void emit(StepRecorder steps) {
        Peg via = via();
        if (rules.links().contains(new Move(from, to))) {
            carrySmaller(steps, from, via);
            steps.move("", from, to);
            carrySmaller(steps, via, to);
        } else {
            carrySmaller(steps, from, to);
            steps.move("", from, via);
            carrySmaller(steps, to, from);
            steps.move("", via, to);
            carrySmaller(steps, from, to);
        }
    }

    private void carrySmaller(StepRecorder steps, Peg source, Peg target) {
        if (n > 1) {
            steps.call("", new TowerHop(rules, n - 1, source, target));
        }
    }

    private Peg via() {
        return new Move(from, to).thirdPeg();
    }

    @Override
    public CallSignature signature() {
        return new CallSignature("hop", n, List.of(from, via(), to));
    }
}
