package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The plan and the comparison, as a lecturer would use them. */
class ExplainingTest extends WindowFixture {
    @Test
    void byCallEachClickIsOneStepOfThePlanBothWays() {
        open("two-colour", 4);
        assertThat(String.join(" ", panel()))
                .contains("Settle size 4", "Pair to B", "it turns over: yellow is home", "Settle size 3");
        clickOn("#step-size-call");
        keys(KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN);
        land();
        assertThat(board())
                .contains(
                        "The pair crosses to B, and turns over",
                        "Yellow 4 is home. Blue 4 is on top, free to leave.",
                        "Move 16 of 55 · blue disk 4 goes from A to B",
                        "parked",
                        "turned over",
                        "yellow",
                        "blue",
                        "Settle size 4");
        keys(KeyCode.PAGE_UP);
        land();
        assertThat(title()).contains("move 14 of");
    }

    @Test
    void aClickOnAStepOrAStageGoesThere() {
        open("two-colour", 4);
        clickOnText("#panel", "Blue disk 4 to C");
        assertThat(title()).contains("move 31 of");
        clickOnText("#panel", "Settle size 2");
        assertThat(panel()).contains("Park size 1 on C");
    }

    @Test
    void aCallOpensIntoItsOwnStepsAndClosesAgain() {
        open("classic", 4);
        clickOn("#step-size-call");
        clickOnText("#panel", "Open ›");
        assertThat(panel()).contains("Carry disks 1–3 from A to B", "Park disks 1–2 on C");
        keys(KeyCode.PAGE_DOWN);
        land();
        assertThat(title()).contains("move 3 of");
        clickOnText("#panel", "Carry disks 1–4 from A to C");
        assertThat(panel()).contains("Park disks 1–3 on B").doesNotContain("Park disks 1–2 on C");
    }

    @Test
    void aColourPuzzleBringsUpItsPlan() {
        open("classic", 3);
        clickOn("#panel-code").clickOn("#puzzle-three-colour");
        assertThat(panel()).contains("Settle size 3");
    }

    @Test
    void compareRunsBothOnOneTransportAndFollowsTheSize() {
        open("two-colour", 4);
        clickOn("#solver").clickOn("#solver-compare").clickOn("#end");
        assertThat(board())
                .contains(
                        "Textbook",
                        "Move 55 of 55",
                        "Shortest",
                        "Move 53 of 53",
                        "The first 15 moves are the same, and they part at move 16");
        assertThat(shows("#side-column")).isFalse();
        clickOn("#fewer-disks");
        assertThat(board()).contains("Move 0 of 24", "Move 0 of 23");
        clickOn("#puzzle-classic");
        assertThat(board()).contains("Move 0 of 7").doesNotContain("Shortest");
        assertThat(shows("#side-column")).isTrue();
    }

    @Test
    void presentingShowsChaptersAndNoTabsUntilThePointerMoves() {
        open("two-colour", 4);
        keys(KeyCode.F5);
        assertThat(board()).contains("Settle size 4");
        assertThat(shows(".head")).isFalse();
        moveTo("#board");
        assertThat(shows(".head")).isTrue();
    }
}
