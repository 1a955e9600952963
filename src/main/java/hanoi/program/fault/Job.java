package hanoi.program.fault;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.timeline.SizeRange;

/**
 * What a call or a move is there to do: carry disks 1 to {@code disks}, or else move the one disk {@code disks}.
 *
 * @param disks may be 0, or less where a recursion has run away
 */
public record Job(boolean isCall, int disks, Peg from, Peg to) {
    /** From its source to its target. */
    public Move way() {
        return new Move(from, to);
    }

    public Peg spare() {
        return way().thirdPeg();
    }

    public SizeRange sizes() {
        return new SizeRange(isCall ? 1 : disks, disks);
    }

    /** How many disks it carries. */
    int carried() {
        return isCall ? disks : 1;
    }
}
