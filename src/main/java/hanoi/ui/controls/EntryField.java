package hanoi.ui.controls;

import hanoi.picture.draw.Typeface;
import hanoi.ui.WindowState;
import hanoi.ui.canvas.Fonts;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextField;

/** A field that shows a value from the lesson, and takes a new one on Enter. What is being typed is left alone. */
public final class EntryField extends TextField {
    private String shown = "";

    /** {@code enter} may refuse the text as {@link BadInput}, and then it stays to be corrected. */
    public EntryField(WindowState state, Consumer<String> enter) {
        setOnAction(event -> state.update(
                () -> {
                    enter.accept(getText());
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

    /** Takes the focus, even from out of sight while presenting. */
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
