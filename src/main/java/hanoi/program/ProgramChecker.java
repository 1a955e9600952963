package hanoi.program;

import hanoi.check.Assignment;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;

/** Judges a program from its trace. It runs nothing. */
public final class ProgramChecker {
    private ProgramChecker() {}

    public static CheckedProgram check(StudentProgram program, Trace trace, Assignment assignment) {
        throw new UnsupportedOperationException();
    }
}
