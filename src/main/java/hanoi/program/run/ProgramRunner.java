package hanoi.program.run;

import hanoi.check.Assignment;
import hanoi.program.trace.Ending;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import hanoi.support.ShellWords;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Runs a student's program once, and gives its trace. */
public final class ProgramRunner {
    private ProgramRunner() {}

    /**
     * Whatever the program does ends in a trace, with {@link Ending.Kind#NOT_RUN} if there is no Python or JDK.
     * {@code progress} hears from it before anything starts and then often, and stops the run by throwing. Several
     * threads may call this at once.
     *
     * @throws hanoi.support.BadInputException if a quote in the options is not closed
     */
    public static Trace run(
            StudentProgram program, Assignment assignment, RunOptions options, ProgressListener progress) {
        return run(program, assignment, options, progress, Limits.USUAL);
    }

    static Trace run(
            StudentProgram program,
            Assignment assignment,
            RunOptions options,
            ProgressListener progress,
            Limits limits) {
        progress.report(0);
        List<String> arguments = ShellWords.split(options.arguments());
        Optional<Tracer> tracer = tracerFor(program, options);
        if (tracer.isEmpty()) {
            return Trace.notRun(whatToInstall(program, options));
        }
        try (Run run = new Run(limits)) {
            return run.record(tracer.get(), program, options.inputFor(assignment), arguments, progress)
                    .trace(program, limits);
        } catch (IOException failure) {
            return Trace.notRun(Message.of("ended.not-started", String.valueOf(failure.getMessage())));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    static Optional<Tracer> tracerFor(StudentProgram program, RunOptions options) {
        return program.language() == CodeLanguage.JAVA ? Installed.java() : Installed.python(options.python());
    }

    private static Message whatToInstall(StudentProgram program, RunOptions options) {
        if (program.language() == CodeLanguage.JAVA) {
            return Message.of("ended.no-jdk");
        }
        return options.python()
                .map(command -> Message.of("ended.not-python", command))
                .orElse(Message.of("ended.no-python"));
    }
}
