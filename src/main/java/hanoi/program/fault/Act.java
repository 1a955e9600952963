package hanoi.program.fault;

import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TracedCall;
import java.util.Optional;

/**
 * One of a call's own steps that matters: a recursive call or a move.
 *
 * @param step the call's own step, which may have left the work to a helper
 * @param asked empty for a call whose arguments make no sense. A move that names no disk has 0 disks.
 * @param isWellFormed false for a call that is not given three different pegs
 */
record Act(
        TraceStep step,
        Optional<Job> asked,
        boolean isWellFormed,
        Optional<TracedCall> callee,
        Optional<MadeMove> move) {
    boolean isCall() {
        return callee.isPresent();
    }

    /** A call for one disk is the same as a move. */
    boolean does(Job needed) {
        return isWellFormed
                && asked.filter(job -> job.from().equals(needed.from())
                                && job.to().equals(needed.to())
                                && job.carried() == needed.carried())
                        .isPresent();
    }

    /** A call for fewer than none counts too, if the base case stops it. */
    boolean isCallForNoDisks() {
        return callee.flatMap(call -> asked.filter(job -> job.disks() == 0 || (job.disks() < 0 && call.hasReturned())))
                .isPresent();
    }
}
