package hanoi.mode;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.check.Assignment;
import hanoi.check.Verdict;
import hanoi.mode.checking.ClassList;
import hanoi.model.Peg;
import hanoi.program.run.RunOptions;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.support.BackgroundTasks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The class has a text, and a program that adds a letter to a file each time that it runs. */
class ClassListTest {
    private final BackgroundTasks tasks = new BackgroundTasks();
    private final ClassList list = new ClassList(tasks);
    private Path runs;

    @BeforeEach
    void handIn(@TempDir Path folder, @TempDir Path elsewhere) throws IOException {
        runs = Files.writeString(elsewhere.resolve("runs"), "");
        Files.writeString(
                folder.resolve("a.py"),
                "with open(r'" + runs + "', 'a') as f: f.write('x')\nprint('A -> B\\nA -> C\\nB -> C')");
        Files.writeString(folder.resolve("b.txt"), "A -> B\nA -> C\nB -> C\n");
        list.open(List.of(folder), Assignment.OPEN);
    }

    @Test
    void aProgramIsListedWithoutAVerdict() {
        assertThat(list.programOf(list.submissions().get(0))).isPresent();
        assertThat(list.markOf(list.submissions().get(0))).isEmpty();
        assertThat(list.lacksMarks()).isFalse();
        assertThat(list.passes()).isEqualTo(1);
        assertThat(runs).isEmptyFile();
    }

    @Test
    void otherInputDropsItsVerdictAndDoesNotRunItAgain() {
        list.runPrograms(Assignment.OPEN, RunOptions.USUAL);
        assertThat(list.passes()).isEqualTo(2);
        assertThat(list.canRun()).isFalse();
        list.check(Assignment.OPEN.withPuzzle(Optional.empty(), Optional.of(Setup.of(Catalogue.named("classic"), 4))));
        assertThat(list.resultOf(list.submissions().get(0))).isEmpty();
        assertThat(list.canRun()).isTrue();
        assertThat(runs).hasContent("x");
    }

    @Test
    void anotherTargetJudgesTheSameRunAgain() {
        list.runPrograms(Assignment.OPEN, RunOptions.USUAL);
        list.check(Assignment.OPEN.withTarget(Optional.of(Peg.B)));
        assertThat(list.markOf(list.submissions().get(0)).map(ClassList.Mark::verdict))
                .contains(Verdict.WRONG_PEG);
        list.check(Assignment.OPEN.withAnyTarget());
        assertThat(list.passes()).isEqualTo(2);
        assertThat(runs).hasContent("x");
    }

    @Test
    void aProgramThatHasChangedLosesItsRun() throws IOException {
        list.runPrograms(Assignment.OPEN, RunOptions.USUAL);
        Files.writeString(list.paths().get(0).resolve("a.py"), "print('A -> B')");
        list.check(Assignment.OPEN.withAnyTarget());
        assertThat(list.notRun()).hasSize(1);
    }

    @Test
    void otherSettingsStopARun() {
        List<Runnable> work = new ArrayList<>();
        tasks.runOn(work::add, Runnable::run);
        list.runPrograms(Assignment.OPEN, RunOptions.USUAL);
        list.check(Assignment.OPEN.withAnyTarget());
        work.forEach(Runnable::run);
        assertThat(list.notRun()).hasSize(1);
        assertThat(runs).isEmptyFile();
    }

    @Test
    void withoutPythonNobodyFails() {
        list.runPrograms(Assignment.OPEN, new RunOptions(Optional.empty(), "", Optional.of("no-such-python")));
        assertThat(list.resultOf(list.submissions().get(0))).isPresent();
        assertThat(list.markOf(list.submissions().get(0))).isEmpty();
        assertThat(list.canRun()).isTrue();
    }
}
