package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.ModeId;
import hanoi.model.Peg;
import hanoi.picture.board.Board;
import hanoi.picture.board.BoardGeometry;
import hanoi.picture.draw.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ActingTest extends WindowFixture {
    private Point2D peg(Peg peg) {
        Picture board = picture("#board");
        BoardGeometry geometry = read(() -> Board.geometry(workspace.puzzle(), board.width(), board.height()));
        return onScreen("#board", geometry.slot(peg, 0));
    }

    private String position() {
        return read(() -> workspace.player().moment().position().toString());
    }

    private String said() {
        return String.join(" ", board());
    }

    private void tryOut(String puzzle, int sizes) {
        open(puzzle, sizes);
        clickOn("#mode-try");
    }

    @Test
    void disksMoveByDragByClicksAndByKeys() throws IOException {
        tryOut("classic", 2);
        drag(peg(Peg.A)).dropTo(peg(Peg.B));
        assertThat(said()).contains("1 move made, at least 2 to go");
        clickOn(peg(Peg.A)).clickOn(peg(Peg.C));
        assertThat(position()).isEqualTo("-/1/2");
        characters("b113");
        land();
        assertThat(said()).contains("Solved in 4 moves; the shortest takes 3");
        clickOn("#save");
        assertThat(Files.readAllLines(folder.resolve("hanoi-moves.txt")))
                .containsExactly(
                        "Move disk 1 from A to B",
                        "Move disk 2 from A to C",
                        "Move disk 1 from B to A",
                        "Move disk 1 from A to C");
    }

    @Test
    void aFinishedAttemptLeadsToItsFirstWastedMove() {
        tryOut("classic", 2);
        characters("abacba");
        assertThat(read(() -> lookup("#try-mistake").query().isVisible())).isFalse();
        characters("ac");
        land();
        clickOn("#try-mistake");
        assertThat(position()).isEqualTo("-/1/2");
        assertThat(said()).contains("Move 3 was wasted", "Hint: disk 1 goes from B to C");
    }

    @Test
    void anIllegalDropFliesBackAndSaysWhy() {
        tryOut("adjacent", 2);
        drag(peg(Peg.A)).dropTo(peg(Peg.C));
        assertThat(said()).contains("Not allowed: pegs A and C are not joined");
        characters("abab");
        assertThat(said()).contains("Not allowed: disk 2 cannot go on disk 1, which is smaller");
        assertThat(position()).isEqualTo("2/1/-");
    }

    @Test
    void anythingMayInterruptADrag() {
        tryOut("classic", 3);
        characters("ac");
        for (Runnable interruption : List.<Runnable>of(
                () -> keys(KeyCode.ESCAPE),
                () -> characters("mmmm"),
                () -> keys(KeyCode.LEFT, KeyCode.RIGHT),
                () -> characters("a"))) {
            drag(peg(Peg.A)).moveTo(peg(Peg.B));
            interruption.run();
            drop();
            land();
            assertThat(position()).isEqualTo("3 2/-/1");
        }
        drag(peg(Peg.A)).moveTo(peg(Peg.B));
        characters("]");
        drop();
        assertThat(position()).isEqualTo("4 3 2 1/-/-");
    }

    @Test
    void aGrabDuringAFlightTakesTheDiskThatHasLanded() {
        tryOut("classic", 3);
        characters("acab");
        keys(KeyCode.LEFT);
        characters("cb");
        assertThat(position()).isEqualTo("3 2/1/-");
        assertThat(title()).contains("move 2 of 2");
    }

    @Test
    void hintsAndFinishingKeepTheAttempt() {
        tryOut("classic", 3);
        characters("abac");
        clickOn("#undo").clickOn("#redo").clickOn("#hint");
        assertThat(said()).contains("Hint: disk 1 goes from B to A");
        clickOn("#finish");
        land();
        assertThat(said()).contains("Solved", "Finished for you, from move 3");
        clickOn("#save");
        assertThat(folder.resolve("hanoi-moves.txt")).content().hasLineCount(9);
        clickOn("#finish").clickOn("#mode-watch").clickOn("#mode-try");
        assertThat(position()).isEqualTo("3/1/2");
        assertThat(title()).contains("move 2 of 2");
    }

    @Test
    void tryCanBeginFromTheWatchedPosition() throws IOException {
        open("classic", 3);
        keys(KeyCode.RIGHT, KeyCode.RIGHT);
        clickOn("#mode-try").clickOn("#from-watched").clickOn("#save");
        assertThat(said()).contains("0 moves made, at least 5 to go");
        assertThat(Files.readString(folder.resolve("hanoi-moves.txt")))
                .isEqualTo("# hanoi --puzzle classic --disks 3 --start \"3/2/1\"\n");
    }

    @Test
    void predictTellsWrongFromIllegalAndExplains() {
        open("classic", 3);
        clickOn("#mode-predict");
        assertThat(said()).contains("Next: move 1 of 7", "Which move comes next?");
        characters("ab");
        assertThat(said())
                .contains("Legal, but not the solver’s move", "Disk 3 must reach C, so disks 1–2 go to B first");
        characters("ac");
        assertThat(said()).contains("Right!");
        characters("ac");
        assertThat(said()).contains("Not allowed: disk 2 cannot go on disk 1");
        assertThat(position()).isEqualTo("3 2/-/1");
    }

    @Test
    void aClickerRevealsAndAsksInTurn() {
        open("classic", 3);
        characters("m");
        keys(KeyCode.PAGE_DOWN);
        assertThat(said()).contains("Move 1 of 7", "must reach").doesNotContain("Which move");
        keys(KeyCode.PAGE_DOWN);
        assertThat(said()).contains("Next: move 2 of 7", "Which move comes next?");
        assertThat(position()).isEqualTo("3 2/-/1");
        keys(KeyCode.PAGE_UP, KeyCode.PAGE_UP);
        land();
        assertThat(said()).contains("Next: move 1 of 7", "Which move comes next?");
    }

    @Test
    void startAndGoalCanBeArranged() {
        open("classic", 3);
        clickOn("#more").clickOn("#menu-arrange");
        drag(peg(Peg.A)).dropTo(peg(Peg.C));
        assertThat(position()).isEqualTo("2 1/-/3");
        clickOn("#arrange-goal");
        characters("g");
        characters("1 2/3/-");
        keys(KeyCode.ENTER);
        assertThat(textOf("#notice")).contains("Disk 2 lies on disk 1");
        keys(KeyCode.ESCAPE);
        clickOn("#arrange");
        assertThat(title()).contains("move 0 of 3");
        assertThat(panel()).contains("NO LISTING: HOW THIS WAS FOUND");
    }

    @Test
    void morePuzzlesAreInTheMenu() {
        open("classic", 3);
        clickOn("#more").clickOn("Colour swap");
        until(() -> title().equals("Colour swap, 6 disks, move 0 of 29 – Hanoi"));
        assertThat(textOf("#more")).isEqualTo("Colour swap");
    }

    @Test
    void escapeEndsArrangingAndKeepsTheArrangement() {
        open("classic", 3);
        characters("rab");

        keys(KeyCode.ESCAPE);

        assertThat(read(() -> workspace.mode().id())).isEqualTo(ModeId.WATCH);
        assertThat(read(() -> workspace.puzzle().start().toString())).isEqualTo("3 2/1/-");
    }
}
