package hanoi.mode.explain;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.check.Assignment;
import hanoi.mode.checking.ShownRun;
import hanoi.program.ProgramChecker;
import hanoi.program.run.ProgramRunner;
import hanoi.program.run.RunOptions;
import hanoi.program.trace.SourceFile;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.ProgressListener;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunNarratorTest {
    private static String verdictOn(String source) {
        StudentProgram program = new StudentProgram(CodeLanguage.PYTHON, List.of(new SourceFile("hanoi.py", source)));
        Trace trace = ProgramRunner.run(program, Assignment.OPEN, RunOptions.USUAL, ProgressListener.NONE);
        ShownRun run = ShownRun.of(ProgramChecker.check(program, trace, Assignment.OPEN));
        return Messages.in(Language.ENGLISH)
                .get(RunNarrator.verdict(run, run.timeline().end()));
    }

    @Test
    void runningOutOfInputIsNotTheProgramsError() {
        assertThat(verdictOn("name = input()\nn = input()\n")).isEqualTo("The program was stopped");
        assertThat(verdictOn("n = input() - 1\n")).isEqualTo("The program stops with an error");
    }
}
