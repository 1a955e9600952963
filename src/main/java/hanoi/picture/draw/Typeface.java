package hanoi.picture.draw;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Properties;

/**
 * A bundled font, and the width of text in it. Widths come from a table rather than from JavaFX or AWT, so that layout
 * is the same on screen, in files and in tests. They are estimates, and err on the wide side.
 */
public enum Typeface {
    REGULAR("inter/Inter-Regular.otf"),
    BOLD("inter/Inter-Bold.otf"),
    ITALIC("inter/Inter-Italic.otf"),
    BOLD_ITALIC("inter/Inter-BoldItalic.otf"),
    CODE("jetbrains_mono/JetBrainsMono-Regular.ttf"),
    BOLD_CODE("jetbrains_mono/JetBrainsMono-Bold.ttf");

    /**
     * The bundled fonts have no Chinese characters. Text that has any uses the first of these fonts that is installed.
     */
    public static final List<String> CHINESE_FAMILIES = List.of(
            "Microsoft YaHei UI",
            "Microsoft YaHei",
            "PingFang SC",
            "Noto Sans CJK SC",
            "Noto Sans SC",
            "Source Han Sans SC",
            "Source Han Sans CN",
            "Hiragino Sans GB",
            "WenQuanYi Micro Hei",
            "WenQuanYi Zen Hei",
            "Droid Sans Fallback",
            "SimHei",
            "SimSun");

    /** The width of every character in the code font, as a fraction of the font size. */
    public static final double CODE_WIDTH = 0.6;

    private static final int FIRST_WIDE_CHARACTER = 0x2e80;
    private static final int[] REGULAR_WIDTHS = widths("regular");
    private static final int[] BOLD_WIDTHS = widths("bold");
    private static final int[] ITALIC_WIDTHS = widths("italic");
    private static final int[] BOLD_ITALIC_WIDTHS = widths("bold-italic");

    private final String file;

    Typeface(String file) {
        this.file = file;
    }

    public static boolean needsChineseFont(String text) {
        return text.chars().anyMatch(c -> c >= FIRST_WIDE_CHARACTER);
    }

    public InputStream open() {
        return Objects.requireNonNull(Typeface.class.getResourceAsStream("/com/formdev/flatlaf/fonts/" + file), file);
    }

    public String family() {
        return isCode() ? "JetBrains Mono" : "Inter";
    }

    public boolean isCode() {
        return this == CODE || this == BOLD_CODE;
    }

    public boolean isBold() {
        return this == BOLD || this == BOLD_ITALIC || this == BOLD_CODE;
    }

    public boolean isItalic() {
        return this == ITALIC || this == BOLD_ITALIC;
    }

    /** The width of {@code text} at size 1. */
    public double width(String text) {
        boolean chinese = needsChineseFont(text);
        double width = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean ascii = c >= ' ' && c <= '~';
            if (isCode() && (ascii || !chinese)) {
                width += CODE_WIDTH;
            } else if (ascii) {
                width += asciiWidths()[c - ' '] / 100.0;
            } else {
                width += chinese ? 1 : signWidth(c);
            }
        }
        return width;
    }

    private int[] asciiWidths() {
        if (isItalic()) {
            return isBold() ? BOLD_ITALIC_WIDTHS : ITALIC_WIDTHS;
        }
        return isBold() ? BOLD_WIDTHS : REGULAR_WIDTHS;
    }

    private static double signWidth(char c) {
        return switch (c) {
            case '·', '‘', '’' -> 0.35;
            case '−', '≤', '≥', '≠', '≈' -> 0.69;
            case '∑', 'Θ', 'Ω' -> 0.78;
            case '…', '—' -> 1;
            default -> c >= '←' ? 1 : 0.69;
        };
    }

    private static int[] widths(String weight) {
        try (InputStream table = Objects.requireNonNull(Typeface.class.getResourceAsStream("widths.properties"))) {
            Properties widths = new Properties();
            widths.load(table);
            return Arrays.stream(widths.getProperty(weight, "").split(" "))
                    .mapToInt(Integer::parseInt)
                    .toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
