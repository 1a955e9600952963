package hanoi.ui;

import hanoi.picture.Face;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextField;

/** A field that shows a value from the lesson, and takes a new one on Enter. What is being typed is left alone. */
final class EntryField extends TextField {
    private String shown = "";

    /** {@code enter} may refuse the text as {@link BadInput}, and then it stays to be corrected. */
    EntryField(Desk desk, Consumer<String> enter) {
        setOnAction(event -> desk.act(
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
                .addListener((property, old, text) -> setStyle(Face.needsChineseFont(text) ? Fonts.style(text) : ""));
    }

    void show(String value) {
        boolean untouched = getText().equals(shown);
        shown = value;
        if (untouched && !getText().equals(value)) {
            setText(value);
            selectAllIfUntouched();
        }
    }

    /** Takes the focus, even from out of sight while presenting. */
    void edit() {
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
