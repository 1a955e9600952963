package hanoi.ui;

import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.Keyboards;
import hanoi.ui.dialogs.QuestionDialog;
import java.util.Set;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Turns key presses into actions before any control sees them, because a focused button or slider would swallow the
 * keys that a presentation clicker sends. A text field keeps its editing keys. Characters are matched as typed, so that
 * "+" and "?" work on any keyboard layout.
 */
final class KeyFilter {
    private static final Set<KeyCode> NON_EDITING_KEYS = Set.of(KeyCode.PAGE_DOWN, KeyCode.PAGE_UP, KeyCode.ESCAPE);

    private final Scene scene;
    private final Controls controls;
    private final QuestionDialog question;
    private final Consumer<Action> performer;
    private KeyCode lastPressed = KeyCode.UNDEFINED;

    KeyFilter(Scene scene, Controls controls, QuestionDialog question, Consumer<Action> performer) {
        this.question = question;
        this.controls = controls;
        this.scene = scene;
        this.performer = performer;
    }

    void listen() {
        scene.addEventFilter(KeyEvent.ANY, this::filter);
        scene.addEventFilter(InputMethodEvent.INPUT_METHOD_TEXT_CHANGED, event -> {
            if (!event.getComposed().isEmpty() && !isEditing()) {
                explainInputMethod();
            } else {
                typed(event, event.getCommitted());
            }
        });
    }

    private void filter(KeyEvent event) {

        if (question.isVisible()) {
            question.filter(event);
        } else if (event.getEventType() == KeyEvent.KEY_PRESSED) {
            lastPressed = event.getCode();
            if (Keyboards.isShortcut(event)) {
                shortcut(event);
            } else if (Keyboards.isPlain(event) && !(Keyboards.isMac() && event.isAltDown())) {
                pressed(event);
            }
        } else if (event.getEventType() == KeyEvent.KEY_TYPED && Keyboards.isPlain(event)) {
            typed(event, event.getCharacter());
        }
    }

    private void shortcut(KeyEvent event) {
        KeyCode code = event.getCode();
        String key = code == KeyCode.UNDEFINED ? Keyboards.keyOf(event.getText(), code) : code.name();
        if (!isEditing()) {
            // Shift turns undo into redo, which is how a Mac writes it.
            performActionFor(event, "Ctrl+" + (key.equals("Z") && event.isShiftDown() ? "Y" : key));
        }
    }

    private void pressed(KeyEvent event) {
        KeyCode code = event.getCode();
        if (code == KeyCode.ENTER && scene.getFocusOwner() instanceof ButtonBase button) {
            // Space means play or pause, so Enter has to press the focused button on every system.
            event.consume();
            button.fire();
        } else if (!code.isLetterKey() && (!isEditing() || code.isFunctionKey() || NON_EDITING_KEYS.contains(code))) {
            performActionFor(event, code.name().replace("KP_", ""));
        }
    }

    private void typed(Event event, String character) {
        if (isEditing()) {
            return;
        }
        if (Keyboards.needsInputMethod(character)) {
            explainInputMethod();
        } else {
            performActionFor(event, Keyboards.keyOf(character, lastPressed));
        }
    }

    private void explainInputMethod() {
        controls.notice().showInfo(controls.messages().get("keys.input-method"), null);
    }

    private boolean isEditing() {
        return scene.getFocusOwner() instanceof TextInputControl;
    }

    private void performActionFor(Event event, String key) {
        controls.actionFor(key).ifPresent(action -> {
            event.consume();
            performer.accept(action);
        });
    }
}
