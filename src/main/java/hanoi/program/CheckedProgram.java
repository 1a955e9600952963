package hanoi.program;

import hanoi.check.Assignment;
import hanoi.check.Report;
import hanoi.program.fault.Fault;
import hanoi.program.fault.Roles;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.support.Message;
import java.util.List;
import java.util.Optional;

/**
 * A program, what it did when it was run, and the judgement of that.
 *
 * @param report the verdict on its moves. The lines that this names are lines of the output.
 * @param moves those that the report judges, in order and past the first illegal one too. The first
 *     {@code report.moves().length()} of them are the legal ones.
 * @param isRecursive whether one of its functions was called from inside itself
 */
public record CheckedProgram(
        StudentProgram program,
        Trace trace,
        Report report,
        List<TracedMove> moves,
        boolean isRecursive,
        Roles roles,
        Optional<Fault> fault) {
    /** What the marks say of a program that has not been run. */
    public static CheckedProgram notRun(StudentProgram program, Assignment assignment, Message reason) {
        Report report = Report.unreadable(
                reason,
                Message.of("reading.nothing"),
                assignment.setupFor(assignment.typeOrDefault().defaultSizes()));
        return new CheckedProgram(
                program, Trace.notRun(reason), report, List.of(), false, Roles.UNKNOWN, Optional.empty());
    }
}
