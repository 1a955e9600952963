package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.picture.Pictures;
import hanoi.solver.Catalogue;
import hanoi.solver.listing.Notation;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class NotationTest extends WindowFixture {
    private void typeInto(String id, String text) {
        interact(() -> lookup(id).<TextField>query().setText(text));
    }

    @Test
    void aChangeShowsInThePreviewAndOnTheBoardAndIsRemembered() {
        open("classic", 3);
        keys(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.F7);
        typeInto("#notation-pegs", "甲、乙、丙");
        typeInto("#notation-params", "a b c");
        clickOn("#notation-target-B").clickOn("#notation-base-0");
        assertThat(Pictures.strings(picture("#notation-preview")))
                .contains("def hanoi(n, a, b, c):", "  if n == 0:", "hanoi(3, 甲, 丙, 乙)");
        assertThat(board()).contains("甲", "乙", "丙").doesNotContain("A", "B", "C");
        assertThat(title()).contains("move 2 of 7");

        interact(stage::close);
        open("adjacent", 2);
        assertThat(board()).contains("甲");
        assertThat(title()).contains("move 0 of 4");
    }

    @Test
    void aKeywordIsRefusedBesideTheFieldAndChangesNothing() {
        open("classic", 3);
        keys(KeyCode.F7);
        typeInto("#notation-params", "from, via, to");
        assertThat(textOf("#notation-refusal")).contains("from", "keyword in Python");
        assertThat(read(() -> workspace.notation())).isEqualTo(Notation.DEFAULT);
    }

    @Test
    void aKeyThatNamesAPegMeansThatPegWhileDisksAreMovedByHand() {
        open("classic", 3);
        keys(KeyCode.F7);
        typeInto("#notation-pegs", "x y z");
        keys(KeyCode.ESCAPE);
        clickOn("#mode-try");
        assertThat(board()).contains("Drag a disk, click two pegs, or press X, Y, Z");
        characters("xz12");
        assertThat(read(() -> workspace.player().destination().position())).hasToString("3/2/1");
    }

    @Test
    void theFourthPegHasKeysOnlyWhereThereIsOne() {
        open("four-peg", 3);
        clickOn("#mode-try");
        characters("ad42");
        assertThat(read(() -> workspace.player().destination().position())).hasToString("3 2/1/-/-");

        interact(() -> window.controls().update(() -> workspace.choose(Catalogue.named("classic"))));
        characters("14");
        assertThat(read(() -> workspace.player().destination().position())).hasToString("3 2 1/-/-");
    }

    @Test
    void aRefusedNameLeavesNoPrefixBehindAndIsTakenUpInALanguageThatAllowsIt() {
        open("classic", 3);
        keys(KeyCode.F7);
        typeInto("#notation-params", "to, via, fro");
        typeInto("#notation-params", "to, via, from");
        assertThat(read(() -> workspace.notation().parameters())).isEmpty();
        clickOn("#notation-language").clickOn("C++");
        assertThat(read(() -> workspace.notation().parameters())).containsExactly("to", "via", "from");
        assertThat(textOf("#notation-refusal")).isEmpty();
    }
}
