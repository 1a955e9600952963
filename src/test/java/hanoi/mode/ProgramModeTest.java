package hanoi.mode;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.mode.checking.ClassList;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.picture.Pictures;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.panel.Panel;
import hanoi.program.ProgramExample;
import hanoi.program.run.RunOptions;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.text.Caption;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A student's program on the board. Every program here is written by the test. */
class ProgramModeTest {
    private static final String RIGHT = """
            def run(n, a, b, c):
                if n == 1:
                    print(a, '->', c)
                else:
                    run(n - 1, a, c, b)
                    print(a, '->', c)
                    run(n - 1, b, a, c)

            run(int(input('How many? ')), 'A', 'B', 'C')
            """;
    private static final String NO_SWAP = RIGHT.replace("run(n - 1, a, c, b)", "run(n - 1, a, b, c)");
    private static final Messages ENGLISH = Messages.in(Language.ENGLISH);

    private final Workspace workspace = new Workspace(Setup.of(Catalogue.named("classic"), 3));
    private final ProgramMode mode = workspace.programMode();

    @TempDir
    Path folder;

    private Path open(String source) throws IOException {
        Path file = Files.writeString(folder.resolve("towers.py"), source);
        new HandedIn(workspace).open(List.of(file));
        return file;
    }

    private void run(String source) throws IOException {
        open(source);
        mode.run(RunOptions.USUAL);
    }

    private ClassList openFirstRowOfClass() throws IOException {
        Files.writeString(folder.resolve("a.py"), RIGHT.replace("'B', 'C'", "'C', 'B'"));
        Files.writeString(folder.resolve("b.txt"), "A -> C\nA -> B\nC -> B\n");
        new HandedIn(workspace).open(List.of(folder));
        ClassList list = workspace.checkMode().classList();
        list.runPrograms(workspace.checkMode().assignment(), RunOptions.USUAL);
        new HandedIn(workspace).open(list.submissions().get(0));
        return list;
    }

    @Test
    void besideARowTheTopBarSetsThePuzzleForTheWholeClass() throws IOException {
        ClassList list = openFirstRowOfClass();
        assertThat(list.passes()).isZero();

        mode.requireTarget(Optional.empty());
        assertThat(list.passes()).isEqualTo(2);

        new HandedIn(workspace).open(list.submissions().get(0));
        assertThat(mode.report().map(Report::verdict)).contains(Verdict.SHORTEST);
        workspace.chooseSizes(2);
        assertThat(workspace.checkMode().assignment().anyTarget()).isTrue();
        assertThat(list.notRun()).hasSize(1);
    }

    @Test
    void besideAnExampleItLeavesTheClassAlone() throws IOException {
        ClassList list = openFirstRowOfClass();
        new HandedIn(workspace).show(ProgramExample.NO_SWAP);
        mode.requireTarget(Optional.empty());
        assertThat(list.passes()).isZero();
    }

    private String idea() {
        return Caption.of(workspace, ENGLISH).idea();
    }

    private List<String> output() {
        return mode.shown().orElseThrow().outputAt(workspace.player().moment(), 99).stream()
                .map(line -> line.printed() + line.typed())
                .toList();
    }

    /** Clicks until nothing changes, and gives the count of moves after each click. */
    private List<Integer> clickThrough(Runnable click) {
        List<Integer> moves = new ArrayList<>();
        while (true) {
            Moment before = workspace.player().moment();
            click.run();
            workspace.player().land();
            if (workspace.player().moment().equals(before)) {
                return moves;
            }
            moves.add(workspace.player().moment().moves().intValue());
        }
    }

    @Test
    void nothingRunsUntilRunIsPressed() throws IOException {
        Path sign = folder.resolve("ran");
        String source = "open(r'" + sign + "', 'w').close()\n" + RIGHT;
        open(source);
        workspace.chooseSizes(4);
        new HandedIn(workspace).paste(source);
        new HandedIn(workspace).open(List.of(folder));
        new HandedIn(workspace).openNext(1);
        workspace.open(workspace.bookmark());
        assertThat(workspace.mode()).isSameAs(mode);
        assertThat(sign).doesNotExist();

        mode.run(RunOptions.USUAL);
        assertThat(sign).exists();
    }

    @Test
    void aRightProgramStepsBothWaysByMoveCallAndLine() throws IOException {
        run(RIGHT);
        assertThat(idea()).isEqualTo("Shortest");
        assertThat(clickThrough(mode::forward)).containsExactly(1, 2, 3, 4, 5, 6, 7, 7);
        assertThat(clickThrough(mode::back)).containsExactly(7, 6, 5, 4, 3, 2, 1, 0);

        workspace.stepping().setSize(StepSize.CALL);
        assertThat(clickThrough(mode::forward)).containsExactly(3, 4, 7, 7);
        assertThat(clickThrough(mode::back)).containsExactly(4, 3, 0);

        workspace.stepping().setSize(StepSize.LINE);
        List<List<String>> outputs = new ArrayList<>();
        clickThrough(() -> {
            outputs.add(output());
            assertThat(output().stream().filter(line -> line.contains("->")))
                    .hasSize(workspace.player().moment().moves().intValue());
            mode.forward();
        });
        assertThat(output()).startsWith("How many? 3", "A -> C", "A -> B");
        clickThrough(() -> {
            assertThat(output()).isEqualTo(outputs.remove(outputs.size() - 1));
            mode.back();
        });
        assertThat(outputs).isEmpty();
    }

    @Test
    void aWrongProgramOpensAtItsFaultAndStepsOnToTheHarm() throws IOException {
        run(NO_SWAP);
        assertThat(idea()).startsWith("Line 5 ");
        assertThat(mode.puzzle().disks()).isEqualTo(3);
        Appearance appearance = new Appearance(Palette.LIGHT, ENGLISH);
        assertThat(Pictures.strings(Board.draw(workspace, appearance, 900, 600)))
                .contains("needed", "asked for");
        assertThat(Pictures.strings(Panel.create(PanelId.CODE).draw(workspace, appearance, 420, 600)))
                .contains("run(n=3, a='A', b='B', c='C')", "disks 1–2, A to B", "disks 1–2, A to C");

        assertThat(clickThrough(mode::forward)).containsExactly(1, 1);
        assertThat(idea()).isEqualTo("Illegal move");
        assertThat(mode.suggestion()).contains(new Mode.Suggestion(new Move(Peg.A, Peg.C), true));
    }

    @Test
    void runAgainReadsTheMendedFile() throws IOException {
        run(NO_SWAP);
        Files.writeString(folder.resolve("towers.py"), RIGHT);
        mode.run(RunOptions.USUAL);
        assertThat(idea()).isEqualTo("Shortest");
    }

    @Test
    void anotherTargetJudgesTheSameRunAndOtherDisksWaitForAnother() throws IOException {
        run(RIGHT);
        mode.requireTarget(Optional.of(Peg.B));
        assertThat(mode.report().map(Report::verdict)).contains(Verdict.WRONG_PEG);
        workspace.chooseSizes(4);
        assertThat(mode.report()).isEmpty();
    }

    @Test
    void movesPastTheLimitOfTheTraceStillPlay() throws IOException {
        open(RIGHT);
        mode.run(new RunOptions(Optional.of("14"), "", Optional.empty()));
        workspace.player().seek(BigInteger.valueOf(16_382));
        assertThat(Caption.of(workspace, ENGLISH).detail()).contains("limit");
        assertThat(output()).last().isEqualTo("A -> C");
        workspace.player().toEnd();
        assertThat(mode.isSolved()).isTrue();
    }

    @Test
    void withNoBaseCaseTheFramesPileUp() {
        new HandedIn(workspace).show(ProgramExample.NO_BASE_CASE);
        clickThrough(mode::forward);
        assertThat(workspace.player().moment().stack()).hasSizeGreaterThan(190);
    }

    @Test
    void aPastedProgramComesBackWithUndo() {
        new HandedIn(workspace).paste(RIGHT);
        new HandedIn(workspace).show(ProgramExample.NO_SWAP);
        workspace.discarded().undo(mode);
        assertThat(mode.source().orElseThrow().program().files().get(0).text()).isEqualTo(RIGHT);
    }

    @ParameterizedTest
    @EnumSource(ProgramExample.class)
    void everyLineOfEveryExampleIsDrawnTidily(ProgramExample example) {
        new HandedIn(workspace).show(example);
        workspace.stepping().setSize(StepSize.LINE);
        int lines =
                Math.min(60, workspace.player().timeline().length(StepUnit.LINE).intValue());
        for (int line = -1; line <= lines; line++) {
            Appearance appearance =
                    new Appearance(Palette.LIGHT, Messages.in(line % 2 == 0 ? Language.ENGLISH : Language.CHINESE));
            if (line >= 0) {
                workspace.player().seek(workspace.player().timeline().at(StepUnit.LINE, BigInteger.valueOf(line)));
            }
            Pictures.assertTidy(Board.draw(workspace, appearance, 700, 520), "line " + line);
            for (PanelId panel : mode.panels()) {
                Pictures.assertTidy(
                        Panel.create(panel).draw(workspace, appearance, 340, 480), panel + " at line " + line);
            }
        }
    }
}
