package hanoi.ui.controls;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** A row of joined buttons of which one is lit. Which one is the lesson's to say, not the buttons'. */
public final class SegmentedButtons<T> extends HBox {
    private final Map<T, ToggleButton> buttons = new LinkedHashMap<>();

    public SegmentedButtons(
            Controls controls, Action action, List<T> choices, Function<T, String> key, Consumer<T> choose) {
        getStyleClass().add("segments");
        for (T choice : choices) {
            ToggleButton button = controls.describe(new ToggleButton(), action, key.apply(choice));
            button.setId(key.apply(choice).replace('.', '-'));
            button.textProperty().bind(controls.state().text(key.apply(choice)));
            button.setOnAction(event -> controls.state().update(() -> choose.accept(choice)));
            buttons.put(choice, button);
            getChildren().add(button);
        }
    }

    public void select(T chosen) {
        buttons.forEach((choice, button) -> button.setSelected(choice.equals(chosen)));
    }

    /** Hides all but these. */
    public void showOnly(List<T> offered) {
        buttons.forEach((choice, button) -> Controls.setShown(button, offered.contains(choice)));
    }

    /** The choice after {@code current}, going round. */
    public static <T> T after(T current, List<T> choices) {
        return choices.get((choices.indexOf(current) + 1) % choices.size());
    }
}
