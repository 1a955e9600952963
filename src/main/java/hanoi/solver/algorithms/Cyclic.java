package hanoi.solver.algorithms;

import hanoi.model.Peg;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.StepRecorder;
import java.util.List;

/**
 * Moves a tower when disks go only A → B → C → A. Going one peg round and going two pegs round are different problems,
 * so there are two functions, which call each other. Both make the minimum number of moves.
 */
public final class Cyclic {
    private Cyclic() {}

    /** Carries a tower one peg round: {@code to} is the peg after {@code from}. */
    public record One(int n, Peg from, Peg via, Peg to) implements Call {
        @Override
        public void emit(StepRecorder steps) {
            TowerSteps plan = TowerSteps.begin(steps, n, from, to);
            steps.pass("test");
            if (n == 1) {
                plan.largest(to);
                steps.move("base", from, to);
            } else {
                plan.park(via);
                steps.call("first", new Two(n - 1, from, to, via));
                plan.largest(to);
                steps.move("move", from, to);
                plan.follow(to, "reason.two-round");
                steps.call("second", new Two(n - 1, via, from, to));
            }
        }

        @Override
        public CallSignature signature() {
            return new CallSignature("one", n, List.of(from, via, to));
        }
    }

    /** Carries a tower two pegs round: {@code via} is the peg after {@code from}. */
    public record Two(int n, Peg from, Peg via, Peg to) implements Call {
        @Override
        public void emit(StepRecorder steps) {
            TowerSteps plan = TowerSteps.begin(steps, n, from, to);
            steps.pass("test");
            if (n == 1) {
                plan.largest(via, "reason.one-way");
                steps.move("base-in", from, via);
                plan.largest(to);
                steps.move("base-out", via, to);
            } else {
                plan.park(to);
                steps.call("first", new Two(n - 1, from, via, to));
                plan.largest(via, "reason.one-way");
                steps.move("in", from, via);
                plan.clear(to, from);
                steps.call("second", new One(n - 1, to, via, from));
                plan.largest(to);
                steps.move("out", via, to);
                plan.follow(to);
                steps.call("third", new Two(n - 1, from, via, to));
            }
        }

        @Override
        public CallSignature signature() {
            return new CallSignature("two", n, List.of(from, via, to));
        }
    }
}
