package hanoi.program.fault;

import hanoi.model.Peg;

/**
 * What a call or a move is there to do: carry disks 1 to {@code disks}, or else move the one disk {@code disks}.
 *
 * @param disks may be 0, or less where a recursion has run away
 */
public record Job(boolean isCall, int disks, Peg from, Peg to) {}
