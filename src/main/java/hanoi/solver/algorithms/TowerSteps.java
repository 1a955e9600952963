package hanoi.solver.algorithms;

import hanoi.model.Peg;
import hanoi.model.Tray;
import hanoi.support.Message;
import hanoi.timeline.SizeRange;
import hanoi.timeline.StepRecorder;

/** Names the steps of a plan that carries some {@code disks} of a one-colour tower. */
record TowerSteps(StepRecorder steps, SizeRange disks) {
    /** Begins the plan for the {@code n} smallest disks. */
    static TowerSteps begin(StepRecorder steps, int n, Peg from, Peg to) {
        return begin(steps, new SizeRange(1, n), from, to);
    }

    static TowerSteps begin(StepRecorder steps, SizeRange disks, Peg from, Peg to) {
        steps.stage(Message.of("stage.carry", disks.disks(), from, to));
        return new TowerSteps(steps, disks);
    }

    /** The smaller disks get out of the way of the largest. */
    void park(Peg on) {
        carry("plan.park", disks.withoutLargest(), on, Message.of("reason.uncover-disk", disks.largest()));
    }

    /** The smaller disks leave the peg that the largest needs next. */
    void clear(Peg needed, Peg to) {
        carry(
                "plan.shift",
                disks.withoutLargest(),
                to,
                Message.of("reason.clear", needed, Tray.plain(disks.largest())));
    }

    void largest(Peg to) {
        largest(to, disks.largest() == 1 ? "reason.base" : "reason.free");
    }

    void largest(Peg to, String reason) {
        steps.step(Message.of("plan.single", Tray.plain(disks.largest()), to), Message.of(reason, disks.largest()));
    }

    /** The smaller disks join the largest. */
    void follow(Peg to) {
        follow(to, "reason.follow");
    }

    void follow(Peg to, String reason) {
        carry("plan.follow", disks.withoutLargest(), to, Message.of(reason, disks.largest()));
    }

    /** A step in which a call carries some of the disks. */
    void carry(String action, SizeRange carried, Peg to, Message reason) {
        steps.step(Message.of(action, carried.disks(), to, carried.count()), reason);
    }
}
