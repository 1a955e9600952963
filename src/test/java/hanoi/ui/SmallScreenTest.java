package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.ModeId;
import hanoi.solver.Catalogue;
import hanoi.solver.FaultyProgram;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.text.Language;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.HBox;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** On a screen of 800×600, which leaves the window about this much inside its frame. */
class SmallScreenTest extends WindowFixture {
    private static final double WIDTH = 784;
    private static final double HEIGHT = 540;

    @ParameterizedTest
    @EnumSource(Language.class)
    void noControlIsCutShort(Language language) {
        open("classic", 3);
        Set<String> cut = new TreeSet<>();
        interact(() -> {
            window.controls().update(() -> window.settings().choose(language));
            for (PuzzleType type : Catalogue.types()) {
                for (int sizes : List.of(2, 64)) {
                    window.controls().update(() -> {
                        workspace.enter(ModeId.WATCH);
                        workspace.choose(Setup.of(type, sizes));
                    });
                    for (ModeId mode : ModeId.values()) {
                        window.controls().update(() -> workspace.enter(mode));
                        cut.addAll(cutControls());
                    }
                }
            }
            window.controls().update(() -> {
                workspace.enter(ModeId.CHECK);
                workspace.checkMode().show(FaultyProgram.JUMPS);
            });
            cut.addAll(cutControls());
            window.controls().update(() -> workspace.enter(ModeId.WATCH));
            ((Button) stage.getScene().lookup("#lesson-recursion")).fire();
            cut.addAll(cutControls());
        });
        assertThat(cut).isEmpty();
    }

    private List<String> cutControls() {
        Parent root = stage.getScene().getRoot();
        for (int pass = 0; pass < 2; pass++) {
            root.resize(WIDTH, HEIGHT);
            root.applyCss();
            root.layout();
        }
        return root.lookupAll("*").stream()
                .filter(node ->
                        node instanceof ButtonBase || (node instanceof Label && node.getParent() instanceof HBox))
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .filter(node -> node.getLayoutBounds().getWidth() < node.prefWidth(-1) - 1
                        || node.localToScene(node.getLayoutBounds()).getMaxX() > WIDTH + 1)
                .map(node -> node.getId() + " " + ((Labeled) node).getText())
                .toList();
    }
}
