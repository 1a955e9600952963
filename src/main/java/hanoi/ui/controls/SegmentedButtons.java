package hanoi.ui.controls;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/**
 * A row of joined buttons, one of which is selected. The buttons do not decide which: their owner calls {@link #select}
 * after every change.
 */
public final class SegmentedButtons<T> extends HBox {
    private final Map<T, ToggleButton> buttons = new LinkedHashMap<>();

    public SegmentedButtons(
            Controls controls, Action action, List<T> choices, Function<T, String> key, Consumer<T> choose) {
        getStyleClass().add("segments");
        for (T choice : choices) {
            ToggleButton button = controls.describe(new ToggleButton(), action, key.apply(choice));
            button.setId(key.apply(choice).replace('.', '-'));
            button.textProperty().bind(controls.text(key.apply(choice)));
            button.setOnAction(event -> controls.update(() -> choose.accept(choice)));
            buttons.put(choice, button);
            getChildren().add(button);
        }
    }

    public void select(T chosen) {
        buttons.forEach((choice, button) -> button.setSelected(choice.equals(chosen)));
    }

    /** Hides every button except those for {@code offered}. */
    public void showOnly(List<T> offered) {
        buttons.forEach((choice, button) -> Controls.setShown(button, offered.contains(choice)));
    }

    /** The choice after {@code current}, wrapping round from the last to the first. */
    public static <T> T after(T current, List<T> choices) {
        return choices.get((choices.indexOf(current) + 1) % choices.size());
    }
}
