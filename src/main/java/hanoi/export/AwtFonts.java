package hanoi.export;

import hanoi.picture.draw.Shape;
import hanoi.picture.draw.Typeface;
import hanoi.support.BadInputException;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Chooses the fonts for exported files: the bundled ones, and an installed one for Chinese. A font is chosen for each
 * character, because AWT draws a box for any glyph that a font lacks.
 */
final class AwtFonts {
    /** Measures text the way that it is drawn: anti-aliased, and with no rounding to pixels. */
    static final FontRenderContext RENDER_CONTEXT = new FontRenderContext(null, true, true);

    /** The size of the fonts in a {@link Run}, large enough for accurate measurements. */
    static final float SIZE = 1000;

    private static final Map<Typeface, Font> BUNDLED = new ConcurrentHashMap<>();

    /** Consecutive characters that are drawn in the same font. */
    record Run(String text, Font font) {
        /** The width at font size 1. */
        double width() {
            return font.getStringBounds(text, RENDER_CONTEXT).getWidth() / SIZE;
        }
    }

    /**
     * A text that is ready to draw.
     *
     * @param left the x at which it starts
     * @param squeeze the horizontal scale, at most 1, that keeps it within the width reserved for it
     */
    record TextLayout(List<Run> runs, double left, double squeeze) {}

    /** A separate class so that it loads lazily: listing the installed fonts is slow, and English never needs it. */
    private static final class Chinese {
        static final Optional<String> FAMILY = Typeface.CHINESE_FAMILIES.stream()
                .filter(
                        List.of(GraphicsEnvironment.getLocalGraphicsEnvironment()
                                .getAvailableFontFamilyNames(Locale.ENGLISH))::contains)
                .findFirst();
    }

    private AwtFonts() {}

    static TextLayout layOut(Shape.Text text) {
        Typeface typeface = text.style().typeface();
        Font bundled = BUNDLED.computeIfAbsent(typeface, AwtFonts::load);
        Font preferred = Typeface.needsChineseFont(text.text())
                ? new Font(
                        Chinese.FAMILY.orElseThrow(() -> new BadInputException("error.font")),
                        (typeface.isBold() ? Font.BOLD : Font.PLAIN) | (typeface.isItalic() ? Font.ITALIC : Font.PLAIN),
                        (int) SIZE)
                : bundled;
        List<Run> runs = new ArrayList<>();
        // A line separator has no width, and would join the words on either side of it.
        String line = text.text().replaceAll("\\R", " ");
        line.codePoints().forEach(codePoint -> {
            Font font = preferred.canDisplay(codePoint) ? preferred : bundled;
            boolean continuesRun =
                    !runs.isEmpty() && runs.get(runs.size() - 1).font().equals(font);
            runs.add(new Run(
                    (continuesRun ? runs.remove(runs.size() - 1).text() : "") + Character.toString(codePoint), font));
        });
        double naturalWidth =
                runs.stream().mapToDouble(Run::width).sum() * text.style().size();
        double width = Math.min(naturalWidth, text.width());
        return new TextLayout(
                runs, text.anchor().x() - width * text.align().share(), naturalWidth > 0 ? width / naturalWidth : 1);
    }

    private static Font load(Typeface typeface) {
        try (InputStream file = typeface.open()) {
            return Font.createFont(Font.TRUETYPE_FONT, file).deriveFont(SIZE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (FontFormatException e) {
            throw new IllegalStateException(e);
        }
    }
}
