package hanoi.program.fault;

import hanoi.program.trace.SourceLine;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TracedCall;
import java.util.List;
import java.util.Optional;

/**
 * A way in which one call fails its job, and the line that it blames.
 *
 * @param pair the step at fault
 * @param pairs all the call's steps
 */
record Finding(
        Kind kind,
        SourceLine line,
        TracedCall call,
        Job job,
        Optional<TraceStep> step,
        Alignment.Pair pair,
        List<Alignment.Pair> pairs) {
    enum Kind {
        WRONG_PEGS,
        WRONG_SIZE,
        /** A call for one disk asks for fewer than none. */
        BELOW_ZERO,
        /** A call is not given a size and three different pegs. */
        WRONG_ARGUMENTS,
        /** A move has the right pegs, but names another disk. */
        WRONG_DISK,
        TOO_EARLY,
        TOO_LATE,
        EXTRA,
        MISSING,
        /** A step is missing because a return stands before it. */
        RETURNS_EARLY,
        /** The base case takes a call that has more to do. */
        STOPS_EARLY,
        /** The base case does not stop a call for no disks. */
        GOES_ON,
        NO_BASE_CASE
    }
}
