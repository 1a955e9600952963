package hanoi.ui.bars;

import hanoi.mode.Workspace;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;

/** A button for each of the main puzzles, and a menu for the rest. In a narrow window all are in the menu. */
final class PuzzleChooser extends HBox {
    private static final int MAIN_PUZZLE_COUNT = 4;
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final Workspace workspace;
    private final Controls controls;
    private final List<PuzzleType> mainPuzzles = Catalogue.types().subList(0, MAIN_PUZZLE_COUNT);
    private final SegmentedButtons<PuzzleType> buttons;
    private final MenuButton more;
    private final Map<PuzzleType, RadioMenuItem> items = new HashMap<>();
    private boolean folded;

    PuzzleChooser(Controls controls, Workspace workspace) {
        this.workspace = workspace;
        this.controls = controls;
        buttons = new SegmentedButtons<>(
                controls, Action.PUZZLE, mainPuzzles, type -> "puzzle." + type.name(), workspace::choose);
        more = controls.describe(new MenuButton(), Action.PUZZLE, "setup.more.tip");
        more.setId("more");
        for (PuzzleType type : Catalogue.types()) {
            RadioMenuItem item = new RadioMenuItem();
            item.textProperty().bind(controls.text("puzzle." + type.name()));
            item.setOnAction(event -> controls.update(() -> workspace.choose(type)));
            items.put(type, item);
            more.getItems().add(item);
        }
        more.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        controls.menuItem(new MenuItem(), Action.ARRANGE),
                        controls.menuItem(new MenuItem(), Action.SHUFFLE));
        buttons.getChildren().add(more);
        getChildren().add(buttons);
        controls.on(
                Action.PUZZLE,
                () -> workspace.choose(SegmentedButtons.after(workspace.setup().type(), Catalogue.types())));
        controls.onChange(this::refresh);
    }

    void setFolded(boolean wanted) {
        folded = wanted;
        refresh();
    }

    private void refresh() {
        PuzzleType current = workspace.setup().type();
        List<PuzzleType> withButtons = folded ? List.of() : mainPuzzles;
        buttons.showOnly(withButtons);
        buttons.select(current);
        items.forEach((type, item) -> {
            item.setVisible(!withButtons.contains(type));
            item.setSelected(type.equals(current));
        });
        more.setText(
                controls.messages().get(withButtons.contains(current) ? "setup.more" : "puzzle." + current.name()));
        more.pseudoClassStateChanged(SELECTED, !withButtons.contains(current));
    }
}
