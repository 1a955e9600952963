package hanoi.solver.algorithms;

import hanoi.model.Peg;
import hanoi.support.Message;
import hanoi.timeline.Call;
import hanoi.timeline.CallSignature;
import hanoi.timeline.SizeRange;
import hanoi.timeline.StepRecorder;
import java.util.List;

/**
 * Moves a tower on four pegs, as Frame and Stewart did: park the k smallest disks using all four pegs, carry the others
 * with the three pegs that are left, and bring the k back. Bousch proved in 2014 that no solution is shorter.
 */
public record FrameStewart(int n, Peg from, Peg via, Peg via2, Peg to) implements Call {
    /** A best number of disks to park. The listing finds the same number with a loop, as it has only whole numbers. */
    public static int split(int n) {
        return n + 1 - (int) Math.round(Math.sqrt(2.0 * n + 1));
    }

    @Override
    public void emit(StepRecorder steps) {
        TowerSteps plan = TowerSteps.begin(steps, n, from, to);
        steps.pass("test");
        if (n == 1) {
            plan.largest(to);
            steps.move("base", from, to);
            return;
        }
        int k = split(n);
        steps.set("k", k);
        steps.pass("split");
        SizeRange smaller = new SizeRange(1, k);
        SizeRange larger = new SizeRange(k + 1, n);
        plan.carry("plan.park", smaller, via, Message.of("reason.four-pegs", k, n));
        steps.call("first", new FrameStewart(k, from, via2, to, via));
        plan.carry("plan.shift", larger, to, Message.of("reason.three-pegs", via));
        steps.call("larger", new LargerDisks(larger, from, via2, to));
        plan.carry("plan.follow", smaller, to, Message.of("reason.four-again", k + 1));
        steps.call("second", new FrameStewart(k, via, from, via2, to));
    }

    @Override
    public CallSignature signature() {
        return new CallSignature("four", n, List.of(from, via, via2, to));
    }

    /** The {@link Classic} recursion, on disks that are not the smallest. Those are parked on the fourth peg. */
    private record LargerDisks(SizeRange disks, Peg from, Peg via, Peg to) implements Call {
        @Override
        public void emit(StepRecorder steps) {
            TowerSteps plan = TowerSteps.begin(steps, disks, from, to);
            steps.pass("test");
            if (disks.count() == 1) {
                plan.largest(to);
                steps.move("base", from, to);
            } else {
                plan.park(via);
                steps.call("first", new LargerDisks(disks.withoutLargest(), from, to, via));
                plan.largest(to);
                steps.move("move", from, to);
                plan.follow(to);
                steps.call("second", new LargerDisks(disks.withoutLargest(), via, from, to));
            }
        }

        @Override
        public CallSignature signature() {
            return new CallSignature("hanoi", disks.count(), List.of(from, via, to), disks.smallest());
        }
    }
}
