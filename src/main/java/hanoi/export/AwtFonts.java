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

/** The fonts for files: the bundled ones, and an installed one for Chinese. AWT would draw boxes for missing glyphs. */
final class AwtFonts {
    /** Measures as files are drawn: smoothly, and with no rounding to pixels. */
    static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

    /** The size of the fonts in a {@link Run}, large enough for exact measures. */
    static final float SIZE = 1000;

    private static final Map<Typeface, Font> BUNDLED = new ConcurrentHashMap<>();

    /** Characters that are set in one font. */
    record Run(String text, Font font) {
        /** At font size 1. */
        double width() {
            return font.getStringBounds(text, SMOOTH).getWidth() / SIZE;
        }
    }

    /** A text in its fonts, with its left end and the factor that keeps it within the width that layout gave it. */
    record TextLayout(List<Run> runs, double left, double squeeze) {}

    /** A class of its own, because listing the installed fonts is slow and English never needs it. */
    private static final class Chinese {
        static final Optional<String> FAMILY = Typeface.CHINESE_FAMILIES.stream()
                .filter(
                        List.of(GraphicsEnvironment.getLocalGraphicsEnvironment()
                                .getAvailableFontFamilyNames(Locale.ENGLISH))::contains)
                .findFirst();
    }

    private AwtFonts() {}

    static TextLayout set(Shape.Text text) {
        Typeface typeface = text.style().typeface();
        Font bundled = BUNDLED.computeIfAbsent(typeface, AwtFonts::load);
        Font first = Typeface.needsChineseFont(text.text())
                ? new Font(
                        Chinese.FAMILY.orElseThrow(() -> new BadInputException("error.font")),
                        typeface.isBold() ? Font.BOLD : Font.PLAIN,
                        (int) SIZE)
                : bundled;
        List<Run> runs = new ArrayList<>();
        text.text().codePoints().forEach(point -> {
            Font font = first.canDisplay(point) ? first : bundled;
            boolean joins = !runs.isEmpty() && runs.get(runs.size() - 1).font().equals(font);
            runs.add(new Run((joins ? runs.remove(runs.size() - 1).text() : "") + Character.toString(point), font));
        });
        double natural =
                runs.stream().mapToDouble(Run::width).sum() * text.style().size();
        double width = Math.min(natural, text.width());
        return new TextLayout(
                runs, text.anchor().x() - width * text.align().share(), natural > 0 ? width / natural : 1);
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
