package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.picture.draw.Rgb;
import java.util.List;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class AccessTest extends WindowFixture {
    @Test
    void aScreenReaderIsGivenEachMovesCaption() {
        open("two-colour", 2);
        keys(KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN);
        assertThat(read(() -> stage.getScene().getFocusOwner().queryAccessibleAttribute(AccessibleAttribute.TEXT)))
                .asString()
                .startsWith("Park size 1 on C")
                .endsWith("Move 2 of 9 · blue disk 1 goes from A to C");
    }

    @Test
    void withReducedMotionNothingFlies() {
        open("classic", 3);
        clickOn("#menu").clickOn("#menu-motion");
        interact(stage::close);
        open("classic", 3);
        for (KeyCode key : List.of(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.LEFT, KeyCode.SPACE)) {
            keys(key);
            assertThat(read(() -> workspace.player().flight().landed())).isTrue();
        }
    }

    @Test
    void aClickerAloneCanTakeTheLeapOfFaith() {
        open("classic", 5);
        clickOn("#step-size-call");
        keys(KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN, KeyCode.PAGE_UP);
        land();
        assertThat(title()).contains("move 16 of 31");
    }

    @Test
    void everyControlsTextStandsOutInBothThemes() {
        open("classic", 3);
        for (char key : "mmmmtmmmm".toCharArray()) {
            characters(String.valueOf(key));
            interact(() -> stage.getScene().getRoot().applyCss());
            assertThat(lookup((Node node) -> node instanceof Labeled labeled
                                    && labeled.getText() != null
                                    && !labeled.getText().isEmpty())
                            .<Labeled>queryAll())
                    .hasSizeGreaterThan(20)
                    .allSatisfy(labeled -> assertThat(
                                    colour((Color) labeled.getTextFill()).contrast(under(labeled)))
                            .as(labeled.getText())
                            .isGreaterThanOrEqualTo(4.5));
        }
    }

    private static Rgb under(Node node) {
        List<BackgroundFill> fills = node instanceof Region region && region.getBackground() != null
                ? region.getBackground().getFills()
                : List.of();
        return fills.stream()
                .map(fill -> (Color) fill.getFill())
                .filter(Color::isOpaque)
                .reduce((lower, upper) -> upper)
                .map(AccessTest::colour)
                .orElseGet(() -> under(node.getParent()));
    }

    private static Rgb colour(Color colour) {
        return new Rgb(Integer.parseInt(colour.toString().substring(2, 8), 16));
    }
}
