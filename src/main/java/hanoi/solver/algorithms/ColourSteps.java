package hanoi.solver.algorithms;

import hanoi.model.Colour;
import hanoi.model.Peg;
import hanoi.model.Tray;
import hanoi.support.Message;
import hanoi.timeline.StepRecorder;

/**
 * The steps that colour algorithms are made of. Each method emits one line of the listing, and names it in the plan.
 *
 * @param size the size being settled, which the reasons speak of
 */
record ColourSteps(StepRecorder steps, int colours, int size) {
    /** Begins the stage that settles {@code size}. */
    static ColourSteps settle(StepRecorder steps, int colours, int size) {
        steps.stage(Message.of("stage.size", size, colours));
        return new ColourSteps(steps, colours, size);
    }

    /** Carries all the smaller sizes off the disks of this one. */
    void park(String tag, Peg from, Peg to, String reason) {
        steps.step(Message.of("plan.park", smaller(), to), Message.of(reason, size));
        pile(tag, from, to);
    }

    /** Carries all the smaller sizes away from {@code from}, where this size's disk of {@code colour} is to land. */
    void clear(String tag, Peg from, Peg to, Colour colour) {
        clear(tag, from, to, new Tray(size, colour));
    }

    void clear(String tag, Peg from, Peg to, Tray arriving) {
        steps.step(Message.of("plan.shift", smaller(), to, size - 1), Message.of("reason.clear", from, arriving));
        pile(tag, from, to);
    }

    /** Carries all the smaller sizes off {@code buried}, which has to move next. */
    void uncover(String tag, Peg from, Peg to, Colour buried) {
        steps.step(
                Message.of("plan.shift", smaller(), to, size - 1),
                Message.of("reason.uncover", new Tray(size, buried)));
        pile(tag, from, to);
    }

    /** Moves {@code count} disks of this size one by one, which turns them over. */
    void several(String tag, int count, Peg from, Peg to, String reason) {
        String action = count == 3 ? "plan.three" : colours == 2 ? "plan.pair" : "plan.red-and-yellow";
        int turnsBack = tag.equals("turn-back") ? 1 : 0;
        steps.step(Message.of(action, to, turnsBack), Message.of(reason, size, size + 1));
        for (int i = 0; i < count; i++) {
            steps.move(tag, from, to);
        }
    }

    void one(String tag, Colour colour, Peg from, Peg to, String reason) {
        Tray tray = new Tray(size, colour);
        steps.step(
                Message.of("plan.single", tray, to),
                Message.of(reason, tray, Message.of("format.colour." + colour.id()), size));
        steps.move(tag, from, to);
    }

    private Message smaller() {
        return Message.of("trays.sizes", size - 1);
    }

    private void pile(String tag, Peg from, Peg to) {
        Peg via = new Peg(3 - from.index() - to.index());
        steps.call(tag, new Pile(colours, size - 1, from, via, to));
    }
}
