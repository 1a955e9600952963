package hanoi.ui.canvas;

import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.text.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;

/** The bundled fonts, and an installed one for Chinese. JavaFX's own fallback draws boxes on some systems. */
public final class Fonts {
    private record Key(String family, boolean bold, double size) {}

    private static final int MAX_KEPT = 256;
    private static final Set<Typeface> LOADED = EnumSet.noneOf(Typeface.class);
    private static final Map<Key, Font> CACHE = new HashMap<>();

    /** A class of its own, because listing the installed fonts is slow and English never needs it. */
    private static final class Chinese {
        static final Optional<String> FAMILY = Typeface.CHINESE_FAMILIES.stream()
                .filter(Set.copyOf(Font.getFamilies())::contains)
                .findFirst();
    }

    private Fonts() {}

    /** Loads the fonts ahead of their use. This is safe on any thread. */
    public static void prepare() {
        Font.getDefault();
        for (Typeface typeface : Typeface.values()) {
            load(typeface);
        }
    }

    public static boolean canShow(Language language) {
        return !Typeface.needsChineseFont(language.ownName()) || Chinese.FAMILY.isPresent();
    }

    /** The family that can show {@code text}. */
    public static String family(Typeface typeface, String text) {
        if (Typeface.needsChineseFont(text) && Chinese.FAMILY.isPresent()) {
            return Chinese.FAMILY.get();
        }
        load(typeface);
        return typeface.family();
    }

    private static synchronized void load(Typeface typeface) {
        if (LOADED.add(typeface)) {
            try (InputStream file = typeface.open()) {
                Font.loadFont(file, 12);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** A style that sets the family that can show {@code text}. */
    public static String style(String text) {
        load(Typeface.BOLD);
        return "-fx-font-family: '" + family(Typeface.REGULAR, text) + "';";
    }

    static Font of(TextStyle type, String text) {
        if (CACHE.size() > MAX_KEPT) {
            CACHE.clear();
        }
        return CACHE.computeIfAbsent(
                new Key(family(type.typeface(), text), type.typeface().isBold(), type.size()),
                key -> Font.font(key.family(), key.bold() ? FontWeight.BOLD : FontWeight.NORMAL, key.size()));
    }
}
