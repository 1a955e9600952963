package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Point;
import hanoi.text.Language;
import hanoi.ui.state.Fonts;
import java.util.Collections;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class WatchingTest extends WindowFixture {
    @Test
    void opensPausedOnTheStart() {
        open("classic", 3);
        assertThat(title()).isEqualTo("Classic, 3 disks, move 0 of 7 – Hanoi");
        assertThat(board())
                .contains(
                        "Move 0 of 7",
                        "Move the smaller disks aside, and trust the recursion",
                        "goal",
                        "Move one disk at a time, never onto a smaller one.");
        until(() -> read(() -> !stage.getIcons().isEmpty()));
        assertThat(stage.getIcons()).singleElement().matches(icon -> icon.getWidth() > 0);
    }

    @Test
    void fiftyQuickPressesAreFiftyMoves() {
        open("classic", 10);
        keys(Collections.nCopies(50, KeyCode.PAGE_DOWN).toArray(KeyCode[]::new));
        land();
        assertThat(title()).isEqualTo("Classic, 10 disks, move 50 of 1,023 – Hanoi");
        assertThat(board()).contains("Move 50 of 1,023 · disk 2 goes from A to C");
        assertThat(textOf("#move")).isEqualTo("50");
    }

    @Test
    void keysWorkWhateverHasFocus() {
        open("classic", 4);
        int moves = 0;
        for (String id : List.of("#end", "#step-size-move", "#speed", "#solver", "#puzzle-adjacent")) {
            interact(() -> lookup(id).query().requestFocus());
            type(KeyCode.RIGHT, KeyCode.PAGE_DOWN, KeyCode.LEFT);
            land();
            assertThat(title()).contains("Classic", "move " + ++moves + " of");
        }
        type(KeyCode.SPACE);
        assertThat(title()).isEqualTo("Classic, 4 disks, playing – Hanoi");
    }

    @Test
    void theMoveFieldKeepsItsEditingKeysAndNamesAnyMove() {
        open("classic", 64);
        characters("g");
        characters("^63+1");
        keys(KeyCode.HOME);
        characters("2");
        keys(KeyCode.ENTER);
        assertThat(title()).contains("move 9,223,372,036,854,775,809 of 18,446,744,073,709,551,615");
        keys(KeyCode.HOME);
        assertThat(String.join(" ", board())).contains("about 585 billion years");
        assertThat(title()).contains("move 0 of");
    }

    @Test
    void aRefusalNamesItsCauseAndLeavesThePosition() {
        open("two-colour", 3);
        clickOn("#forward");
        characters("d");
        characters("7");
        keys(KeyCode.ENTER);
        assertThat(shows("#notice")).isTrue();
        assertThat(textOf("#notice")).containsIgnoringCase("two-colour needs an even number of disks: try 6 or 8");
        assertThat(title()).isEqualTo("Two colours, 6 disks, move 1 of 24 – Hanoi");
    }

    @Test
    void theSetupCanChangeInMidFlight() {
        open("classic", 3);
        clickOn("#play").clickOn("#puzzle-three-colour");
        assertThat(title()).isEqualTo("Three colours, 9 disks, move 0 of 57 – Hanoi");
        assertThat(textOf("#solver")).isEqualTo("Textbook · 57");
        clickOn("#play").clickOn("#solver").clickOn("Shortest · 53").clickOn("#end");
        assertThat(board())
                .contains("Move 53 of 53 · yellow disk 1 goes from C to B", "Solved, in the fewest moves possible");
        clickOn("#fewer-disks");
        assertThat(title()).isEqualTo("Three colours, 6 disks, move 0 of 20 – Hanoi");
    }

    @Test
    void theListFollowsAndSeeks() {
        open("classic", 5);
        clickOn("#panel-moves");
        keys(KeyCode.END);
        assertThat(panel()).contains("31", "5 4 3 2 1");
        clickOnText("#panel", "29");
        assertThat(title()).contains("move 29 of 31");
    }

    @Test
    void theScrubberSeeks() {
        open("adjacent", 2);
        Box bar = picture("#board").tracks().get(0).box();
        drag(onScreen("#board", bar.centre()));
        assertThat(title()).contains("move 4 of 8");
        dropTo(onScreen("#board", new Point(bar.right(), bar.y() - 50)));
        assertThat(title()).contains("move 8 of 8");
    }

    @Test
    void speedGoesDownToAQuarter() {
        open("classic", 3);
        characters("----");
        assertThat(textOf("#speed-label")).isEqualTo("0.25 move/s");
        characters("+++");
        assertThat(textOf("#speed-label")).isEqualTo("2 moves/s");
    }

    @Test
    void presentingHidesTheControlsAndTheClickerCanBlank() {
        open("classic", 3);
        keys(KeyCode.F5);
        assertThat(stage.isFullScreen()).isTrue();
        assertThat(shows("#top") || shows("#bottom")).isFalse();
        characters(".");
        assertThat(shows("#blank-screen")).isTrue();
        keys(KeyCode.PAGE_DOWN);
        assertThat(shows("#blank-screen")).isFalse();
        assertThat(title()).contains("move 0 of");
        characters("d");
        characters("5");
        assertThat(shows("#top")).isTrue();
        keys(KeyCode.ENTER);
        assertThat(title()).contains("5 disks");
        assertThat(shows("#top")).isFalse();
        keys(KeyCode.ESCAPE);
        assertThat(shows("#top") && shows("#bottom")).isTrue();
    }

    @Test
    void themeAndLanguageAreRemembered() {
        open("classic", 3);
        assumeTrue(read(() -> Fonts.canShow(Language.CHINESE)), "no Chinese font is installed");
        clickOn("#menu").clickOn("简体中文");
        characters("t");
        interact(stage::close);
        open("classic", 3);
        assertThat(title()).isEqualTo("经典，3 个盘，第 0 步，共 7 步 – Hanoi");
        assertThat(textOf("#puzzle-adjacent")).isEqualTo("相邻");
        assertThat(picture("#board").background()).isEqualTo(Palette.DARK.background());
    }

    @Test
    void everyControlHasATooltipAndAName() {
        open("classic", 3);
        moveTo("#play");
        assertThat(read(() -> lookup("#play").<Control>query().getTooltip().getText()))
                .endsWith("Space");
        assertThat(lookup((Node node) ->
                                node instanceof ButtonBase || node instanceof Slider || node instanceof TextField)
                        .<Control>queryAll())
                .hasSizeGreaterThan(15)
                .allSatisfy(control -> {
                    interact(() -> control.getOnMouseEntered().handle(null));
                    assertThat(control.getTooltip().getText()).isNotBlank();
                    assertThat(control.getAccessibleText()).isNotBlank();
                });
        characters("?");
        assertThat(lookup("#key-help .label").<Label>queryAll())
                .extracting(Label::getText)
                .contains("PageDown", "Blank the screen");
    }
}
