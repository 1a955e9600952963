package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hanoi.picture.Pictures;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import java.util.Comparator;
import java.util.List;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RecursionTest extends WindowFixture {
    @Test
    void threeStepsOverAreTheWholeSolutionAndCanBeTakenBack() {
        open("classic", 64);
        characters("--");
        characters("o");
        assertThat(String.join(" ", board())).contains("Trust hanoi(63, A, C, B) to carry");
        land();
        assertThat(board()).contains("Park disks 1–63 on B", "parked");
        characters("oo");
        land();
        assertThat(board()).contains("Solved, in the fewest moves possible");
        keys(KeyCode.BACK_SPACE, KeyCode.BACK_SPACE, KeyCode.BACK_SPACE);
        land();
        assertThat(title()).contains("move 0 of");
    }

    @Test
    void byLineTheClickerEntersACallAndReturnsFromIt() {
        open("classic", 2);
        clickOn("#step-size-line");
        for (String said : List.of(
                "Enter hanoi(2, A, B, C)",
                "No, it is 2",
                "Next, call hanoi(n=1, src=A, via=C, dst=B)",
                "Enter hanoi(1,",
                "Yes",
                "disk 1 goes from A to B",
                "Back from hanoi(1,",
                "Disk 2 goes")) {
            keys(KeyCode.PAGE_DOWN);
            assertThat(String.join(" ", board())).contains(said);
        }
    }

    @Test
    void intoAndOutFollowTheStack() {
        open("classic", 4);
        clickOn("#panel-code");
        characters("ii");
        assertThat(panel())
                .contains(
                        "CALL STACK · 2 DEEP",
                        "hanoi(n=3, src=A, via=C, dst=B)",
                        "Carry disks 1–3 from A to B · moves 1–7");
        characters("u");
        assertThat(panel()).contains("CALL STACK · 1 DEEP");
        assertThat(title()).contains("move 7 of 15");
    }

    @Test
    void aClickedFrameIsShownOnTheBoard() {
        open("classic", 2);
        clickOn("#panel-code");
        keys(KeyCode.RIGHT);
        land();
        assertThat(pegOf("dst")).isEqualTo("B");
        clickOnText("#panel", "hanoi(n=2, src=A, via=B, dst=C)");
        assertThat(pegOf("dst")).isEqualTo("C");
        assertThat(title()).contains("move 1 of 3");
    }

    private String pegOf(String role) {
        List<Shape.Text> texts = Pictures.texts(picture("#board"));
        Point label = texts.stream()
                .filter(text -> text.text().equals(role))
                .findFirst()
                .orElseThrow()
                .anchor();
        return texts.stream()
                .filter(text -> text.text().matches("[ABC]"))
                .min(Comparator.comparingDouble(text -> text.anchor().distanceTo(label)))
                .orElseThrow()
                .text();
    }

    @Test
    void theProgramIsCopiedInTheChosenLanguage() {
        open("adjacent", 4);
        clickOn("#panel-code").clickOn("#code-language").clickOn("Java").clickOn("#copy-code");
        assertThat(panel()).contains("static");
        assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
                .contains("class Hanoi", "adjacent(4, A, B, C);");
    }

    @Test
    void aNodeOfTheTreeSeeks() {
        open("classic", 3);
        clickOn("#panel-tree");
        clickOnText("#panel", "B→A");
        assertThat(title()).contains("move 4 of 7");
        assertThat(panel()).contains("hanoi(n=1, src=B, via=C, dst=A)");
    }

    @Test
    void theMapShowsThePositionPointedAtAndIsNotOfferedForColours() {
        open("classic", 3);
        clickOn("#panel-map");
        Shape.Text corner = Pictures.texts(picture("#panel")).stream()
                .filter(text -> text.text().equals("A"))
                .findFirst()
                .orElseThrow();
        moveTo(onScreen("#panel", corner.anchor().plus(0, 22)));
        assertThat(panel()).contains("UNDER THE POINTER");
        clickOn("#puzzle-two-colour");
        assertThat(shows("#panel-map")).isFalse();
    }

    @Test
    void countingHasThisSizesNumbers() {
        open("adjacent", 3);
        clickOn("#step-size-line").clickOn("#panel-count");
        keys(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.RIGHT);
        assertThat(String.join(" ", panel())).contains("T(3) = 3·8 + 2 = 26", "is in place 2, so disk 2 moves.");
    }

    @Test
    void thePanelCanBeResizedAndClosed() {
        open("classic", 3);
        double before = picture("#panel").width();
        drag("#divider").dropBy(-150, 0);
        assertThat(picture("#panel").width()).isCloseTo(before + 150, within(6.0));
        clickOn("#side-panel");
        assertThat(picture("#board").width()).isEqualTo(stage.getScene().getWidth());
        clickOn("#toggle-side");
        assertThat(shows("#side-column")).isTrue();
    }
}
