package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.InputMethodHighlight;
import javafx.scene.input.InputMethodTextRun;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other people's clickers and keyboards. */
class KeyboardsTest extends WindowFixture {
    private final String system = System.getProperty("os.name");

    @BeforeEach
    void openClassic() {
        open("classic", 3);
    }

    @AfterEach
    void restoreSystem() {
        System.setProperty("os.name", system);
    }

    /** Presses a key that types {@code text}, with the modifiers that are named in {@code held}. */
    private void press(String held, KeyCode code, String text) {
        boolean shift = held.contains("Shift");
        boolean control = held.contains("Ctrl");
        boolean alt = held.contains("Alt");
        boolean meta = held.contains("Meta");
        interact(() -> {
            send(new KeyEvent(KeyEvent.KEY_PRESSED, KeyEvent.CHAR_UNDEFINED, text, code, shift, control, alt, meta));
            send(new KeyEvent(KeyEvent.KEY_TYPED, text, "", KeyCode.UNDEFINED, shift, control, alt, meta));
        });
    }

    @Test
    void downAndUpStep() {
        keys(KeyCode.DOWN, KeyCode.DOWN, KeyCode.UP);
        land();
        assertThat(title()).contains("move 1 of 7");
    }

    @Test
    void aClickersButtonsStartBlankAndStepButNeverEnd() {
        press("Shift", KeyCode.F5, "");
        keys(KeyCode.F5);
        press("Shift", KeyCode.F5, "");
        assertThat(shows("#top")).isFalse();
        characters("b");
        assertThat(shows("#blank-screen")).isTrue();
        characters("b");
        clickOn("#board");
        land();
        assertThat(title()).contains("move 1 of 7");
        rightClickOn("#board");
        land();
        assertThat(title()).contains("move 0 of 7");
        keys(KeyCode.F11);
        clickOn("#board");
        characters("b");
        assertThat(title()).contains("move 0 of 7");
        assertThat(shows("#blank-screen")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, '', UNDEFINED, ъ, 4",
        "Linux, '', UNDEFINED, х, 2",
        "Windows 11, '', CLOSE_BRACKET, 】, 4",
        "Windows 11, Ctrl Alt, DIGIT9, ], 4",
        "Mac OS X, Alt, DIGIT6, ], 4",
        "Windows 11, Alt, CLOSE_BRACKET, ], 3",
        "Mac OS X, Meta, CLOSE_BRACKET, ], 3"
    })
    void theBracketsWorkOnEveryLayout(String os, String held, KeyCode code, String text, int disks) {
        System.setProperty("os.name", os);
        press(held, code, text);
        assertThat(title()).contains(disks + " disks");
    }

    @ParameterizedTest
    @CsvSource({"UNDEFINED, з", "UNDEFINED, З", "P, π", "P, ｐ"})
    void aLetterWorksInAnyAlphabet(KeyCode code, String text) {
        press("", code, text);
        assertThat(title()).startsWith("Adjacent");
    }

    @ParameterizedTest
    @CsvSource({"Windows 11, Ctrl, Z, z, Ctrl+Z", "Linux, Ctrl, UNDEFINED, я, Ctrl+Z", "Mac OS X, Meta, Z, z, ⌘Z"})
    void aStrayKeySaysHowToUndoItAndThatWorks(String os, String held, KeyCode code, String text, String label) {
        System.setProperty("os.name", os);
        clickOn("#mode-try");
        characters("1312z");
        assertThat(textOf("#notice")).isEqualTo(label + " brings back your attempt of 2 moves");
        assertThat(textOf("#undo")).isEqualTo("Bring back 2 moves");
        press(held, code, text);
        assertThat(title()).contains("move 2 of 2");
        press(held, code, text);
        land();
        assertThat(title()).contains("move 1 of 2");
        press(held + " Shift", code, text);
        land();
        assertThat(title()).contains("move 2 of 2");
    }

    @Test
    void anInputMethodThatHoldsTheKeysIsExplained() {
        characters("吗");
        assertThat(textOf("#notice")).contains("input method");
        interact(() -> stage.getScene()
                .getFocusOwner()
                .fireEvent(new InputMethodEvent(InputMethodEvent.INPUT_METHOD_TEXT_CHANGED, List.of(), "】", 0)));
        assertThat(title()).contains("4 disks");
        assertThat(shows("#notice")).isFalse();
        interact(() -> stage.getScene()
                .getFocusOwner()
                .fireEvent(new InputMethodEvent(
                        InputMethodEvent.INPUT_METHOD_TEXT_CHANGED,
                        List.of(new InputMethodTextRun("m", InputMethodHighlight.UNSELECTED_RAW)),
                        "",
                        1)));
        assertThat(shows("#notice")).isTrue();
    }

    @Test
    void theSheetShowsTenKeysAndTheRestOnRequest() {
        keys(KeyCode.F1);
        assertThat(read(() -> lookup("#key-help .caps").queryAll())).hasSize(10);
        clickOn("#all-keys");
        assertThat(read(() -> lookup("#key-help .caps").queryAll())).hasSizeGreaterThan(40);
    }
}
