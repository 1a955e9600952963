package hanoi.timeline;

/**
 * One call of a solver's recursion. Calls are values: equal calls make equal moves, so a tree of 2^64 calls has only a
 * few hundred distinct ones, and each is worked out once.
 */
public interface Call {
    /** Lists one level of the recursion: this call's own lines, moves and further calls, in order. */
    void emit(StepRecorder steps);

    CallSignature signature();

    /**
     * Whether this is a stretch of its caller rather than a call that students should see. A loop too long to list is
     * emitted as such stretches, and so it seeks like a recursion.
     */
    default boolean inline() {
        return false;
    }
}
