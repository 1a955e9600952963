package hanoi.ui;

import hanoi.picture.Face;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.TextField;

/** A field that shows a number from the lesson, and takes a new one on Enter. What is being typed is left alone. */
final class NumberField extends TextField {
    private String shown = "";

    /** {@code enter} may refuse the text as {@link BadInput}, and then it stays to be corrected. */
    NumberField(Desk desk, Consumer<String> enter) {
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

    void show(String number) {
        boolean untouched = getText().equals(shown);
        shown = number;
        if (untouched && !getText().equals(number)) {
            setText(number);
            selectAllIfUntouched();
        }
    }

    void edit() {
        requestFocus();
        selectAll();
    }

    private void selectAllIfUntouched() {
        if (isFocused() && getText().equals(shown)) {
            selectAll();
        }
    }
}
