package hanoi.ui.lesson;

import hanoi.lesson.LessonDraft;
import hanoi.picture.draw.Typeface;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.Fonts;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Ties a text field to a part of the lesson, so that each letter typed is an edit. */
final class LiveText {
    private final TextInputControl field;
    private List<Object> shown = List.of();
    private boolean busy;

    LiveText(
            Controls controls,
            LessonDocument document,
            TextInputControl field,
            Typeface typeface,
            String key,
            BiConsumer<LessonDraft, String> edit) {
        this.field = field;
        field.promptTextProperty().bind(controls.text(key));
        field.accessibleTextProperty().bind(controls.text(key));
        field.textProperty().addListener((property, was, text) -> {
            field.setStyle(text.isEmpty() ? "" : Fonts.style(typeface, text));
            if (!busy) {
                busy = true;
                controls.update(
                        () -> {
                            edit.accept(document.draft().orElseThrow(), text);
                            document.show(document.slide());
                        },
                        field);
                busy = false;
            }
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.S && event.isShortcutDown() && !event.isAltDown()) {
                event.consume();
                controls.perform(Action.SAVE_LESSON);
            } else if (event.getCode() == KeyCode.ENTER && field instanceof TextField) {
                field.getScene().getRoot().requestFocus();
            } else if (event.getCode() == KeyCode.TAB && field instanceof TextArea && !event.isControlDown()) {
                // A text area would type the tab. With Ctrl, it passes the focus on.
                event.consume();
                field.fireEvent(new KeyEvent(
                        KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
            }
        });
    }

    /**
     * Shows the {@code text} that belongs to {@code owner}. What is being typed is left alone, because the lesson drops
     * the space or the empty line that has just been typed at its end, and refuses a half-typed heading.
     */
    void show(Object owner, String text) {
        List<Object> wanted = List.of(owner, text);
        if (!busy && !wanted.equals(shown)) {
            busy = true;
            field.setText(text);
            busy = false;
        }
        shown = wanted;
    }
}
