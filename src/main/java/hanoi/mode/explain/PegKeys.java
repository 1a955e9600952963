package hanoi.mode.explain;

/** A value for a message that stands for the keys that choose the pegs, which depend on the pegs' names. */
public record PegKeys() {}
