package hanoi.program.run;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hanoi.check.Assignment;
import hanoi.program.trace.SourceFile;
import hanoi.program.trace.SourceLine;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.program.trace.TracedCall;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.ProgressListener;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Runs the tests' programs. A test is skipped on a computer that lacks its language. */
final class Runs {
    static final Limits ONE_SECOND = new Limits(Duration.ofSeconds(1), 200, 256, 32, 100, 100);
    static final Limits FEW_LINES = new Limits(Duration.ofSeconds(60), 200, 256, 1, 20, 20);
    /** The usual ones, with time for a busy computer. */
    static final Limits PATIENT =
            new Limits(Duration.ofMinutes(2), 200, 256, 32, Limits.USUAL.pythonLines(), Limits.USUAL.javaLines());

    private Runs() {}

    static StudentProgram python(String text) {
        return new StudentProgram(CodeLanguage.PYTHON, List.of(new SourceFile("hanoi.py", text)));
    }

    static StudentProgram java(String text) {
        return new StudentProgram(CodeLanguage.JAVA, List.of(new SourceFile("Main.java", text)));
    }

    /** A Java program whose {@code main} begins on line 2. */
    static StudentProgram javaMain(String body) {
        return java("class Main { public static void main(String[] args) throws Exception {\n" + body + "\n}}");
    }

    static Trace run(StudentProgram program) {
        return run(program, PATIENT);
    }

    static Trace run(StudentProgram program, Limits limits) {
        return run(program, RunOptions.USUAL, limits, ProgressListener.NONE);
    }

    static Trace run(StudentProgram program, String input, String arguments) {
        return run(
                program,
                new RunOptions(Optional.of(input), arguments, Optional.empty()),
                PATIENT,
                ProgressListener.NONE);
    }

    static Trace run(StudentProgram program, RunOptions options, Limits limits, ProgressListener progress) {
        tracerFor(program);
        return ProgramRunner.run(program, Assignment.OPEN, options, progress, limits);
    }

    static Tracer tracerFor(StudentProgram program) {
        Optional<Tracer> tracer = ProgramRunner.tracerFor(program, RunOptions.USUAL);
        assumeTrue(tracer.isPresent(), program.language() + " is not installed");
        return tracer.orElseThrow();
    }

    static TracedCall firstCall(Trace trace) {
        return trace.root().orElseThrow().callees().findFirst().orElseThrow();
    }

    /** Such as "error at 5: The program stopped with …". */
    static String ending(Trace trace) {
        return trace.ending().kind().id()
                + trace.ending()
                        .where()
                        .map(SourceLine::number)
                        .map(line -> " at " + line)
                        .orElse("")
                + ": "
                + Messages.in(Language.ENGLISH).get(trace.ending().reason());
    }
}
