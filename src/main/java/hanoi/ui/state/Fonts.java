package hanoi.ui.state;

import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.text.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.text.Font;
import javafx.scene.text.FontPosture;
import javafx.scene.text.FontWeight;

/** The bundled fonts, and an installed one for Chinese. JavaFX's own fallback draws boxes on some systems. */
public final class Fonts {
    private record Key(String family, boolean bold, boolean italic, double size) {}

    private static final Optional<String> CHINESE_FAMILY = Typeface.CHINESE_FAMILIES.stream()
            .filter(Font.getFamilies()::contains)
            .findFirst();

    /** Every label of every frame asks for its font. Resizing the window asks for ever new sizes, hence the limit. */
    private static final Map<Key, Font> CACHE = new HashMap<>();

    private static final int MAX_CACHED = 256;

    static {
        for (Typeface typeface : Typeface.values()) {
            try (InputStream file = typeface.open()) {
                // This registers the font under its family's name, for use at any size.
                Font.loadFont(file, 12);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private Fonts() {}

    public static boolean canShow(Language language) {
        return !Typeface.needsChineseFont(language.nativeName()) || CHINESE_FAMILY.isPresent();
    }

    /** The family that can show {@code text}. */
    public static String family(Typeface typeface, String text) {
        return Typeface.needsChineseFont(text) ? CHINESE_FAMILY.orElse(typeface.family()) : typeface.family();
    }

    /** CSS that sets the family that can show {@code text}. */
    public static String style(String text) {
        return "-fx-font-family: '" + family(Typeface.REGULAR, text) + "';";
    }

    public static Font of(TextStyle style, String text) {
        if (CACHE.size() > MAX_CACHED) {
            CACHE.clear();
        }
        return CACHE.computeIfAbsent(
                new Key(
                        family(style.typeface(), text),
                        style.typeface().isBold(),
                        style.typeface().isItalic(),
                        style.size()),
                key -> Font.font(
                        key.family(),
                        key.bold() ? FontWeight.BOLD : FontWeight.NORMAL,
                        key.italic() ? FontPosture.ITALIC : FontPosture.REGULAR,
                        key.size()));
    }
}
