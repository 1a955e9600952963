package hanoi.program.fault;

import hanoi.program.trace.SourceLine;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TracedCall;
import hanoi.support.Message;
import java.util.List;
import java.util.Optional;

/**
 * The line that is wrong, and why. It says what was needed and never how to write it, which is the student's work.
 *
 * @param headline short enough for a title, such as "Line 5 sends disks 1–2 to the wrong peg"
 * @param reason one sentence, such as "They must wait on B, so that disk 3 can go to C."
 * @param call the call in which it first shows; empty if the program did not compile
 * @param step that call's step at fault, or the one before which a step is missing; empty for the call's end
 * @param rows that call's own steps beside those that its job needs; empty if the fault is an error, or has no job
 */
public record Fault(
        SourceLine line,
        Message headline,
        Message reason,
        Optional<TracedCall> call,
        Optional<TraceStep> step,
        List<Row> rows) {
    /** A step that is right, wrong, missing (nothing was {@code asked}, and its line is 0) or extra (nothing was {@code needed}). */
    public record Row(int line, Optional<Job> needed, Optional<Job> asked, boolean isRight) {}
}
