package hanoi.solver.algorithms;

import hanoi.model.Peg;
import hanoi.model.Tray;
import hanoi.support.Message;
import hanoi.timeline.StepRecorder;

/** Names the steps of a plan that carries the {@code n} smallest disks of a one-colour tower. */
record TowerSteps(StepRecorder steps, int n) {
    static TowerSteps begin(StepRecorder steps, int n, Peg from, Peg to) {
        steps.stage(Message.of("stage.carry", disks(n), from, to));
        return new TowerSteps(steps, n);
    }

    private static Message disks(int count) {
        return Message.of("trays.disks", count);
    }

    /** The smaller disks get out of the way of the largest. */
    void park(Peg on) {
        steps.step(Message.of("plan.park", disks(n - 1), on), Message.of("reason.uncover-disk", n));
    }

    /** The smaller disks leave the peg that the largest needs next. */
    void clear(Peg needed, Peg to) {
        steps.step(
                Message.of("plan.shift", disks(n - 1), to, n - 1), Message.of("reason.clear", needed, Tray.plain(n)));
    }

    void largest(Peg to) {
        largest(to, n == 1 ? "reason.base" : "reason.free");
    }

    void largest(Peg to, String reason) {
        steps.step(Message.of("plan.single", Tray.plain(n), to), Message.of(reason, n));
    }

    /** The smaller disks join the largest. */
    void follow(Peg to) {
        steps.step(Message.of("plan.follow", disks(n - 1), to, n - 1), Message.of("reason.follow", n));
    }
}
