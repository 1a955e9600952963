package hanoi.program.run;

import hanoi.check.Assignment;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.support.ProgressListener;

/** Runs a student's program once, and gives its trace. */
public final class ProgramRunner {
    private ProgramRunner() {}

    /**
     * Whatever the program does ends in a trace, with {@link Ending.Kind#NOT_RUN} if there is no Python or JDK.
     * {@code progress} hears from it before anything starts and then often, and stops the run by throwing.
     */
    public static Trace run(StudentProgram program, Assignment assignment, RunOptions options, ProgressListener progress) {
        throw new UnsupportedOperationException();
    }
}
