package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.scene.input.DragboardHelper;
import com.sun.javafx.tk.Toolkit;
import hanoi.mode.Mode;
import hanoi.mode.ModeId;
import hanoi.mode.StartupOptions;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.solver.Catalogue;
import hanoi.solver.FaultyProgram;
import hanoi.solver.Setup;
import hanoi.support.BackgroundTasks;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.ui.controls.Controls;
import hanoi.ui.side.OutputEditor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CheckingTest extends WindowFixture {
    private static final String SECOND_MOVE_ILLEGAL =
            "Tower of Hanoi\ndisk 1: A -> C\ndisk 2: A -> C\ndisk 1: B -> C\n";
    private static final String SOLVED = "A -> B\nA -> C\nB -> C\n";

    private void paste(String text) {
        interact(() -> Controls.copy(text));
        clickOn("#paste");
    }

    private void awaitVerdict(String verdict) {
        until(() -> panel().contains(verdict));
    }

    @BeforeEach
    void openInCheck() {
        open("classic", 3);
        clickOn("#mode-check");
    }

    @Test
    void aPastedTextPlaysLikeAnySolution() {
        paste(SOLVED);
        awaitVerdict("Shortest");
        assertThat(textOf("#disks")).isEqualTo("2");
        keys(KeyCode.PAGE_DOWN);
        assertThat(board()).contains("Move 1 of 3 · disk 1 goes from A to B");
        clickOnText("#panel", "B -> C");
        assertThat(board()).contains("Move 3 of 3 · disk 1 goes from B to C");
    }

    @Test
    void theMistakeIsShownAndEditingChecksAgain() {
        paste(SECOND_MOVE_ILLEGAL);
        awaitVerdict("Illegal move");
        keys(KeyCode.END);
        clickOn("#mistake");
        assertThat(title()).as("the stray move comes first").contains("move 0 of 1");
        keys(KeyCode.END);
        assertThat(title()).contains("move 1 of 1");
        assertThat(board()).contains("Stopped after 1 move");
        assertThat(read(() -> workspace.mode().suggestion()))
                .contains(new Mode.Suggestion(new Move(Peg.A, Peg.C), true));
        clickOn("#edit");
        OutputEditor editor = lookup("#editor").query();
        Label caret = lookup("#caret").query();
        assertThat(read(caret::getText)).isEqualTo("Line 3");
        int target = SECOND_MOVE_ILLEGAL.indexOf('C');
        interact(() -> editor.selectRange(target, target + 1));
        assertThat(read(caret::getText)).isEqualTo("Line 2");
        characters("B");
        awaitVerdict("Shortest");
    }

    @Test
    void choosingTheDisksStopsThemBeingInferred() {
        paste(SOLVED);
        awaitVerdict("Shortest");
        clickOn("#more-disks");
        awaitVerdict("Unfinished");
        clickOn("#infer");
        awaitVerdict("Shortest");
    }

    @Test
    void aClassCanBeHeldToTheNumberOfDisksThatTheBarShows() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve(HANDED_IN)).resolve("two-disks.txt"), SOLVED);
        clickOn("#open-folder");
        awaitVerdict("1 OF 1 REACH THE GOAL");
        assertThat(textOf("#infer")).isEqualTo("Require 3 disks");
        clickOn("#infer");
        awaitVerdict("0 OF 1 REACH THE GOAL");
        assertThat(textOf("#infer")).isEqualTo("Infer disks");
    }

    @Test
    void aFolderListsEachFileWithItsVerdict() throws IOException {
        Path handedIn = Files.createDirectory(folder.resolve(HANDED_IN));
        Files.writeString(handedIn.resolve("good.txt"), SOLVED);
        Files.writeString(handedIn.resolve("bad.txt"), SECOND_MOVE_ILLEGAL);
        Files.write(handedIn.resolve("binary.bin"), new byte[] {0, 1, 2, 0, 0, -1, 0, 3});
        clickOn("#open-folder");
        awaitVerdict("1 OF 3 REACH THE GOAL");
        assertThat(panel())
                .containsSubsequence("bad.txt", "Illegal move", "binary.bin", "Unreadable", "good.txt", "Shortest");
        clickOnText("#panel", "good.txt");
        until(() -> title().contains("move 0 of 3"));
        keys(KeyCode.F2);
        characters("x");
        until(() -> panel().contains("edited: good.txt")
                && read(() -> workspace.tasks().running().isEmpty()));
        assertThat(read(() -> workspace.checkMode().isUneditedFile())).isFalse();
    }

    @Test
    void aDroppedFileFolderOrTextIsCheckedFromAnyMode() throws IOException {
        Path handedIn = Files.createDirectory(folder.resolve(HANDED_IN));
        Path bad = Files.writeString(handedIn.resolve("bad.txt"), SECOND_MOVE_ILLEGAL);
        clickOn("#mode-watch");

        drop(DataFormat.FILES, List.of(bad.toFile()));
        awaitVerdict("Illegal move");
        drop(DataFormat.PLAIN_TEXT, SOLVED);
        awaitVerdict("Shortest");
        drop(DataFormat.FILES, List.of(handedIn.toFile()));
        awaitVerdict("0 OF 1 REACH THE GOAL");
    }

    /** As events, since the toolkit's stand-in for a display now and then loses track of a real drag. */
    private void drop(DataFormat format, Object content) {
        Node board = lookup("#board").query();
        interact(() -> {
            Dragboard dragged =
                    DragboardHelper.createDragboard(Toolkit.getToolkit().createLocalClipboard());
            dragged.setContent(Map.of(format, content));
            board.fireEvent(
                    new DragEvent(DragEvent.DRAG_DROPPED, dragged, 0, 0, 0, 0, TransferMode.COPY, null, board, null));
        });
    }

    @Test
    void aFileNamedAtLaunchIsCheckedOnceTheWindowIsOpen() throws IOException {
        StartupOptions startup = StartupOptions.of(Setup.of(Catalogue.named("classic"), 3));
        startup.workspace().tasks().postpone();
        startup.workspace().enter(ModeId.CHECK);
        startup.workspace().checkMode().open(List.of(Files.writeString(folder.resolve("good.txt"), SOLVED)));
        assertThat(startup.workspace().checkMode().report()).isEmpty();
        interact(stage::close);

        open(startup);

        awaitVerdict("Shortest");
    }

    @Test
    void everyExampleShowsItsOwnFault() {
        Map<FaultyProgram, String> verdicts = Map.of(
                FaultyProgram.UNSWAPPED,
                "Illegal move",
                FaultyProgram.WRONG_PEG,
                "Wrong peg",
                FaultyProgram.ONE_TOO_FEW,
                "Unfinished",
                FaultyProgram.JUMPS,
                "Illegal move",
                FaultyProgram.LAST_ROUND,
                "Unfinished");
        for (FaultyProgram example : FaultyProgram.values()) {
            clickOn("#examples").clickOn(Messages.in(Language.ENGLISH).get("example." + example.id()));
            awaitVerdict(verdicts.get(example));
        }
        assertThat(title()).isEqualTo("Three colours, 9 disks, move 54 of 54 – Hanoi");
        paste(SOLVED);
        awaitVerdict("Shortest");
    }

    @Test
    void aBadTemplateIsRefusedBesideItsField() {
        keys(KeyCode.F4);
        characters("{from} to {dest}");
        keys(KeyCode.ENTER);
        assertThat(textOf("#notice")).contains("no field {dest}");
    }

    @Test
    void anErrorInTheBackgroundIsReportedAndEndsItsTask() {
        BackgroundTasks tasks = workspace.tasks();
        interact(() -> tasks.start(
                BackgroundTasks.Kind.TEXT,
                progress -> {
                    throw new OutOfMemoryError();
                },
                nothing -> {}));
        until(() -> textOf("#notice").contains("not enough memory"));
        assertThat(read(tasks::running)).isEmpty();
    }

    @Test
    void theFieldForATemplateAppearsOnlyWhenItIsNeeded() {
        paste(SOLVED);
        awaitVerdict("Shortest");
        assertThat(shows("#reading")).isFalse();
        paste("Hello, world");
        awaitVerdict("Unreadable");
        assertThat(shows("#reading")).isTrue();
    }

    @Test
    void theTargetCanBeChosen() {
        paste("A -> C\nA -> B\nC -> B\n");
        awaitVerdict("Wrong peg");
        clickOn("#target").clickOn("#target-B");
        awaitVerdict("Shortest");
        clickOn("#target").clickOn("#target-C");
        awaitVerdict("Wrong peg");
        clickOn("#target").clickOn("#target-any");
        awaitVerdict("Shortest");
    }

    @Test
    void theMarksAndTheReportsCanBeSaved() throws IOException {
        Path handedIn = Files.createDirectory(folder.resolve(HANDED_IN));
        Files.writeString(handedIn.resolve("bad.txt"), SECOND_MOVE_ILLEGAL);
        clickOn("#open-folder");
        awaitVerdict("0 OF 1 REACH THE GOAL");
        clickOn("#save-marks");
        until(() -> textOf("#notice").contains("marks.csv"));
        assertThat(Files.readString(folder.resolve("marks.csv"))).contains("bad.txt,illegal,1,3,");
        clickOn("#save-feedback");
        until(() -> textOf("#notice").contains("1 report"));
        assertThat(Files.readString(handedIn.resolve("bad.txt.feedback.txt")))
                .contains("Move 2 (line 3, A to C) is not allowed", "The towers before line 2");
    }

    @Test
    void aClassOfProgramsRunsOnlyByItsButton() throws IOException {
        Path handedIn = Files.createDirectory(folder.resolve(HANDED_IN));
        Path runs = Files.writeString(folder.resolve("runs"), "");
        Files.writeString(
                handedIn.resolve("li.py"),
                "with open(r'" + runs + "', 'a') as f: f.write('x')\nprint('''" + SOLVED + "''')");
        clickOn("#open-folder");
        awaitVerdict("1 PROGRAM, NOT RUN");
        assertThat(textOf("#run-all-rights")).isEqualTo("It runs on this computer, with your own rights.");
        clickOn("#save-marks");
        until(() -> textOf("#notice").contains("marks.csv"));
        assertThat(Files.readString(folder.resolve("marks.csv"))).contains("has not been run");
        assertThat(runs).isEmptyFile();
        clickOn("#run-all");
        awaitVerdict("1 OF 1 REACH THE GOAL");
        assertThat(panel()).contains("Not recursive");
        clickOn("#save-feedback");
        until(() -> textOf("#notice").contains("1 report"));
        assertThat(Files.readString(handedIn.resolve("li.py.feedback.txt"))).startsWith("li.py\n\nshortest");
        assertThat(runs).hasContent("x");
    }

    @Test
    void aFaultyTextIsExportedAsAGifWithItsPanel() {
        paste("disk 2: A -> C\ndisk 1: A -> B\ndisk 2: C -> B\n");
        awaitVerdict("Illegal move");
        clickOn("#exports")
                .clickOn("#menu-export")
                .clickOn("#export-kind-gif")
                .clickOn("#export-panel-true")
                .clickOn("#export-save");
        until(() -> textOf("#notice").contains("hanoi.gif"));
        assertThat(folder.resolve("hanoi.gif")).isNotEmptyFile();
    }

    @Test
    void aPastedProgramWaitsForRunAndThenStepsByClicker() {
        paste("for a, c in ['AB', 'AC', 'BC']:\n    print(a, 'to', c)\n");
        assertThat(board()).contains("Not run yet");
        assertThat(textOf("#run-rights")).contains("your own rights");

        clickOn("#run");
        until(() -> board().contains("Shortest"));
        keys(KeyCode.PAGE_DOWN);
        land();

        assertThat(board())
                .contains("Line 2: disk 1 goes from A to B", "A to B")
                .doesNotContain("A to C");
        assertThat(textOf("#run")).isEqualTo("Run again");
    }
}
