package hanoi.ui.dialogs;

import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.util.Arrays;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** An overlay that lists the keys that a teacher needs first and, on request, all those of the current mode. */
public final class KeyHelpDialog extends StackPane {
    private static final int COLUMNS = 3;

    private final Controls controls;
    private final Button more;
    private boolean showsAll;

    public KeyHelpDialog(Controls controls) {
        this.controls = controls;
        more = controls.describe(new Button(), Action.KEYS, "keys.all");
        more.setId("all-keys");
        more.textProperty().bind(controls.text("keys.all"));
        more.setOnAction(event -> {
            getParent().requestFocus();
            showsAll = true;
            fill();
        });
        setId("key-help");
        setMinSize(0, 0);
        setVisible(false);
        setOnMouseClicked(event -> setVisible(false));
        controls.onChange(() -> {
            if (isVisible() && !controls.isTicking()) {
                fill();
            }
        });
    }

    public void toggle() {
        setVisible(!isVisible());
        showsAll = false;
        fill();
    }

    private void fill() {
        GridPane grid = new GridPane();
        List<Action> actions = (showsAll ? Arrays.stream(Action.values()) : Action.ESSENTIAL.stream())
                .filter(action -> controls.isAvailable(action)
                        && !controls.keyLabels(action).isEmpty())
                .toList();
        int rows = showsAll ? (actions.size() + COLUMNS - 1) / COLUMNS : actions.size();
        if (!showsAll) {
            grid.add(more, 1, rows);
            grid.getStyleClass().add("essential");
        }
        for (int i = 0; i < actions.size(); i++) {
            HBox keyLabels = new HBox();
            keyLabels.getStyleClass().add("caps");
            controls.keyLabels(actions.get(i))
                    .forEach(key -> keyLabels.getChildren().add(new Label(key)));
            grid.add(keyLabels, i / rows * 2, i % rows);
            grid.add(new Label(actions.get(i).name(controls.messages())), i / rows * 2 + 1, i % rows);
        }
        grid.getStyleClass().add("sheet");
        grid.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        // A group gives the sheet the size that it asks for, even in a small window, and then it is scaled to fit.
        DoubleBinding scale = Bindings.createDoubleBinding(
                () -> Math.min(
                        1,
                        Math.min(
                                getWidth() / Math.max(1, grid.getWidth()),
                                getHeight() / Math.max(1, grid.getHeight()))),
                layoutBoundsProperty(),
                grid.layoutBoundsProperty());
        Group sheet = new Group(grid);
        sheet.scaleXProperty().bind(scale);
        sheet.scaleYProperty().bind(scale);
        getChildren().setAll(sheet);
    }
}
