package hanoi.ui.controls;

import java.text.Normalizer;
import java.util.Locale;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** What differs between keyboards: the key that makes a shortcut, and the characters that the same keys type. */
public final class Keyboards {
    /** Each character of the first is typed by the key that types the character below it on an English keyboard. */
    private static final String OTHER = "йцукенгшщзхъфывапролдячсмитьюБЮі。【】「」《》";

    private static final String LATIN = "qwertyuiop[]asdfghjklzxcvbnm.<>s.[][]<>";

    private Keyboards() {}

    public static boolean isMac() {
        return System.getProperty("os.name", "").startsWith("Mac");
    }

    /** Whether Ctrl is down, or Command on a Mac. AltGr, which some layouts need for brackets, arrives as Ctrl and Alt. */
    public static boolean isShortcut(KeyEvent event) {
        return isMac() ? event.isMetaDown() : event.isControlDown() && !event.isAltDown();
    }

    /** Whether the key is meant as itself. On a Mac, Option only chooses another character. */
    public static boolean isPlain(KeyEvent event) {
        return !event.isMetaDown() && (isMac() ? !event.isControlDown() : event.isControlDown() == event.isAltDown());
    }

    /**
     * The name in {@link Action} of the key that typed {@code character}. A letter of an alphabet that is not known here
     * goes by {@code code}, which most systems report as on an English keyboard.
     */
    public static String keyOf(String character, KeyCode code) {
        int known = character.length() != 1
                ? -1
                : OTHER.contains(character)
                        ? OTHER.indexOf(character)
                        : OTHER.indexOf(character.toLowerCase(Locale.ROOT));
        if (known >= 0) {
            return LATIN.substring(known, known + 1).toUpperCase(Locale.ROOT);
        }
        String plain = Normalizer.normalize(character, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT);
        return plain.matches("[\\p{L}&&\\P{IsLatin}]") && code.isLetterKey() && !needsInputMethod(plain)
                ? code.name()
                : plain;
    }

    /** Whether {@code text} can only have come from an input method, which has then swallowed the keys that made it. */
    public static boolean needsInputMethod(String text) {
        return text.matches("(?s).*[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}].*");
    }
}
