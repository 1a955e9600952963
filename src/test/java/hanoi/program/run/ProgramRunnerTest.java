package hanoi.program.run;

import static hanoi.program.run.Runs.ending;
import static hanoi.program.run.Runs.javaMain;
import static hanoi.program.run.Runs.python;
import static hanoi.program.run.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.check.Assignment;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.support.ProgressListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramRunnerTest {
    /** Each of these two writes its folder and its processes' ids to the file that its argument names. */
    private static final String PYTHON_WITH_CHILD = """
            import os, subprocess, sys, time
            child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)'])
            with open(sys.argv[1], 'w') as file: print(os.getcwd(), os.getpid(), child.pid, sep='\\n', file=file)
            """;

    private static final String JAVA_WITH_CHILD = """
            if (args.length == 0) Thread.sleep(60_000);
            Process child = new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-XX:-UsePerfData",
                    "-cp", System.getProperty("java.class.path"), "Main").start();
            java.nio.file.Files.writeString(java.nio.file.Path.of(args[0]),
                    System.getProperty("user.dir") + "\\n" + ProcessHandle.current().pid() + "\\n" + child.pid());
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFinishedRunLeavesNothingBehind(boolean isJava) throws IOException {
        Path notes = folder.resolve("notes");
        StudentProgram program = isJava ? javaMain(JAVA_WITH_CHILD) : python(PYTHON_WITH_CHILD);
        assertThat(ending(run(program, "", "'" + notes + "'"))).startsWith("finished");
        assertNothingIsLeft(notes);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCancelledRunLeavesNothingBehind(boolean isJava) throws IOException {
        Path notes = folder.resolve("notes");
        StudentProgram program = isJava
                ? javaMain(JAVA_WITH_CHILD + "Thread.sleep(60_000);")
                : python(PYTHON_WITH_CHILD + "time.sleep(60)");
        Runs.tracerFor(program);
        RunOptions options = new RunOptions(Optional.empty(), "'" + notes + "'", Optional.empty());
        assertThatThrownBy(() -> run(program, options, Runs.PATIENT, fraction -> {
                    if (notes.toFile().length() > 0) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertNothingIsLeft(notes);
    }

    @Test
    void runsMayGoOnAtOnce() {
        StudentProgram program = python("print(input())");
        Runs.tracerFor(program);
        assertThat(IntStream.range(0, 6)
                        .parallel()
                        .mapToObj(
                                number -> run(program, "" + number, "").output().strip()))
                .containsExactly("0", "1", "2", "3", "4", "5");
    }

    @Test
    void aMissingPythonIsNamed() {
        RunOptions options = new RunOptions(Optional.empty(), "", Optional.of("no-such-python"));
        Trace trace = ProgramRunner.run(python("print(1)"), Assignment.OPEN, options, ProgressListener.NONE);
        assertThat(ending(trace)).startsWith("not-run: “no-such-python” does not start Python 3");
    }

    private static void assertNothingIsLeft(Path notes) throws IOException {
        List<String> lines = Files.readAllLines(notes);
        assertThat(lines).hasSize(3);
        assertThat(Path.of(lines.get(0)).getParent()).doesNotExist();
        for (String id : lines.subList(1, 3)) {
            ProcessHandle.of(Long.parseLong(id))
                    .filter(ProgramRunnerTest::hasProgram)
                    .ifPresent(process -> assertThat(process.onExit()).succeedsWithin(10, TimeUnit.SECONDS));
        }
    }

    /** In a container, an ended process may stay listed for good, but with no program. */
    private static boolean hasProgram(ProcessHandle process) {
        return process.info().command().isPresent();
    }
}
