package hanoi.timeline;

/**
 * One call of a recursive solver. Instead of making its moves and recursive calls, it reports them to a
 * {@link StepRecorder}. The call that takes 3 trays from A to C does this:
 *
 * <pre>{@code
 * steps.pass("test");                            // if (n == 1)
 * steps.call("first", new Classic(2, A, C, B));  // 2 trays from A to B
 * steps.move("move", A, C);
 * steps.call("second", new Classic(2, B, A, C)); // 2 trays from B to C
 * }</pre>
 *
 * <p>Calls are values: equal calls must make the same moves. A tree of 2^64 calls then has only a few hundred distinct
 * ones, and each is worked out once.
 */
public interface Call {
    /** Reports this call's own lines, moves and direct calls, in order. It does not run those calls. */
    void emit(StepRecorder steps);

    CallSignature signature();

    /**
     * Whether this call is really part of its caller, and so hidden from the call stack and the call tree. A loop that
     * is too long to list is split into inline calls, so that a timeline can skip through it as it does through a
     * recursion.
     */
    default boolean inline() {
        return false;
    }
}
