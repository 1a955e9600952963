package hanoi.ui;

import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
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
    private final Consumer<Action> performer;

    KeyFilter(Scene scene, Controls controls, Consumer<Action> performer) {
        this.controls = controls;
        this.scene = scene;
        this.performer = performer;
    }

    void filter(KeyEvent event) {
        boolean editing = scene.getFocusOwner() instanceof TextInputControl;
        // AltGr, which some layouts need for brackets, arrives as Ctrl and Alt together.
        if (event.isMetaDown() || event.isControlDown() != event.isAltDown()) {
            if (event.isShortcutDown() && !editing && event.getEventType() == KeyEvent.KEY_PRESSED) {
                performActionFor(event, "Ctrl+" + event.getCode().name());
            }
        } else if (event.getEventType() == KeyEvent.KEY_TYPED) {
            if (!editing) {
                performActionFor(
                        event,
                        Normalizer.normalize(event.getCharacter(), Normalizer.Form.NFKC)
                                .toUpperCase(Locale.ROOT));
            }
        } else if (event.getEventType() == KeyEvent.KEY_PRESSED) {
            pressed(event, editing);
        }
    }

    private void pressed(KeyEvent event, boolean editing) {
        KeyCode code = event.getCode();
        if (code == KeyCode.ENTER && scene.getFocusOwner() instanceof ButtonBase button) {
            // Space means play or pause, so Enter has to press the focused button on every system.
            event.consume();
            button.fire();
        } else if (!code.isLetterKey() && (!editing || code.isFunctionKey() || NON_EDITING_KEYS.contains(code))) {
            performActionFor(event, code.name().replace("KP_", ""));
        }
    }

    private void performActionFor(KeyEvent event, String key) {
        controls.actionFor(key).ifPresent(action -> {
            event.consume();
            performer.accept(action);
        });
    }
}
