package hanoi.ui;

import hanoi.picture.Face;
import hanoi.picture.Type;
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
final class Fonts {
    private record Key(String family, boolean bold, double size) {}

    private static final int MOST_KEPT = 256;
    private static final Set<Face> LOADED = EnumSet.noneOf(Face.class);
    private static final Map<Key, Font> KEPT = new HashMap<>();

    /** A class of its own, because listing the installed fonts is slow and English never needs it. */
    private static final class Chinese {
        static final Optional<String> FAMILY = Face.CHINESE_FAMILIES.stream()
                .filter(Set.copyOf(Font.getFamilies())::contains)
                .findFirst();
    }

    private Fonts() {}

    /** Loads the fonts ahead of their use. This is safe on any thread. */
    static void prepare() {
        Font.getDefault();
        for (Face face : Face.values()) {
            load(face);
        }
    }

    static boolean canShow(Language language) {
        return !Face.needsChineseFont(language.ownName()) || Chinese.FAMILY.isPresent();
    }

    /** The family that can show {@code text}. */
    static String family(Face face, String text) {
        if (Face.needsChineseFont(text) && Chinese.FAMILY.isPresent()) {
            return Chinese.FAMILY.get();
        }
        load(face);
        return face.family();
    }

    private static synchronized void load(Face face) {
        if (LOADED.add(face)) {
            try (InputStream file = face.open()) {
                Font.loadFont(file, 12);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** A style that sets the family that can show {@code text}. */
    static String style(String text) {
        load(Face.BOLD);
        return "-fx-font-family: '" + family(Face.REGULAR, text) + "';";
    }

    static Font of(Type type, String text) {
        if (KEPT.size() > MOST_KEPT) {
            KEPT.clear();
        }
        return KEPT.computeIfAbsent(
                new Key(family(type.face(), text), type.face().isBold(), type.size()),
                key -> Font.font(key.family(), key.bold() ? FontWeight.BOLD : FontWeight.NORMAL, key.size()));
    }
}
