package hanoi.ui.controls;

import hanoi.picture.draw.Typeface;
import hanoi.ui.state.Fonts;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextField;

/**
 * A text field that shows a current value, such as the move number, and submits a new one on Enter. Updates never
 * overwrite what the user is typing.
 */
public final class EntryField extends TextField {
    private String shown = "";

    /**
     * If {@code onEnter} throws {@link hanoi.support.BadInputException}, the text stays so that it can be corrected.
     */
    public EntryField(Controls controls, Consumer<String> onEnter) {
        setOnAction(event -> controls.update(
                () -> {
                    onEnter.accept(getText());
                    getScene().getRoot().requestFocus();
                },
                this));
        focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                Platform.runLater(this::selectAllIfUntouched);
            } else {
                setText(shown);
            }
        });
        textProperty()
                .addListener(
                        (property, old, text) -> setStyle(Typeface.needsChineseFont(text) ? Fonts.style(text) : ""));
    }

    public void show(String value) {
        boolean untouched = getText().equals(shown);
        shown = value;
        if (untouched && !getText().equals(value)) {
            setText(value);
            selectAllIfUntouched();
        }
    }

    /** Focuses the field, first making it visible if it is hidden for presenting. */
    public void edit() {
        for (Node node = this; node != null; node = node.getParent()) {
            node.setVisible(true);
        }
        requestFocus();
        selectAll();
    }

    private void selectAllIfUntouched() {
        if (isFocused() && getText().equals(shown)) {
            selectAll();
        }
    }
}
