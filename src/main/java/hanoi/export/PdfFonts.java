package hanoi.export;

import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * Collects the glyphs that a PDF uses, and embeds their outlines as Type 3 fonts. PDFBox can embed only TrueType fonts,
 * and neither Inter nor Noto CJK is one. With outlines any installed font works, and the text can still be searched and
 * copied.
 */
final class PdfFonts {
    private static final int GLYPHS_PER_FONT = 100;

    /** The number given to each glyph, in order of first use. A glyph is stored as a run of one character. */
    private final Map<AwtFonts.Run, Integer> glyphs = new LinkedHashMap<>();

    /** The PDF operators that draw {@code run} at font size 1. */
    String show(AwtFonts.Run run) {
        StringBuilder operators = new StringBuilder();
        run.text().codePoints().forEach(codePoint -> {
            int number = glyphs.computeIfAbsent(
                    new AwtFonts.Run(Character.toString(codePoint), run.font()), glyph -> glyphs.size());
            operators
                    .append("/F")
                    .append(number / GLYPHS_PER_FONT)
                    .append(" 1 Tf ")
                    .append(code(number % GLYPHS_PER_FONT))
                    .append(" Tj ");
        });
        return operators.toString();
    }

    /** Embeds the glyphs used so far, and returns the fonts under the names that {@link #show} gave them. */
    COSDictionary embed(PDDocument document) throws IOException {
        COSDictionary fonts = new COSDictionary();
        List<AwtFonts.Run> all = List.copyOf(glyphs.keySet());
        for (int first = 0; first < all.size(); first += GLYPHS_PER_FONT) {
            fonts.setItem(
                    "F" + first / GLYPHS_PER_FONT,
                    font(document, all.subList(first, Math.min(all.size(), first + GLYPHS_PER_FONT))));
        }
        return fonts;
    }

    private static COSDictionary font(PDDocument document, List<AwtFonts.Run> fontGlyphs) throws IOException {
        COSDictionary drawings = new COSDictionary();
        COSArray widths = new COSArray();
        COSArray names = new COSArray(List.of(COSInteger.ZERO));
        StringBuilder toUnicode = new StringBuilder();
        for (int i = 0; i < fontGlyphs.size(); i++) {
            AwtFonts.Run glyph = fontGlyphs.get(i);
            double width = glyph.width() * AwtFonts.SIZE;
            String path = PdfWriter.path(
                    glyph.font()
                            .createGlyphVector(AwtFonts.RENDER_CONTEXT, glyph.text())
                            .getOutline(),
                    AffineTransform.getScaleInstance(1, -1));
            drawings.setItem(
                    "g" + i,
                    PdfWriter.stream(
                            document,
                            Decimals.of(width, 0, -200, -400, 1400, 1200) + " d1 " + path
                                    + (path.isEmpty() ? "" : "f")));
            widths.add(new COSFloat((float) width));
            names.add(COSName.getPDFName("g" + i));
            toUnicode
                    .append(code(i))
                    .append(" <")
                    .append(HexFormat.of().formatHex(glyph.text().getBytes(StandardCharsets.UTF_16BE)))
                    .append(">\n");
        }
        COSDictionary encoding = new COSDictionary();
        encoding.setItem(COSName.DIFFERENCES, names);
        COSDictionary font = new COSDictionary();
        font.setItem(COSName.TYPE, COSName.FONT);
        font.setItem(COSName.SUBTYPE, COSName.TYPE3);
        font.setItem(COSName.FONT_BBOX, numbers(-200, -400, 1400, 1200));
        font.setItem(COSName.FONT_MATRIX, numbers(1 / AwtFonts.SIZE, 0, 0, 1 / AwtFonts.SIZE, 0, 0));
        font.setItem(COSName.CHAR_PROCS, drawings);
        font.setItem(COSName.ENCODING, encoding);
        font.setInt(COSName.FIRST_CHAR, 0);
        font.setInt(COSName.LAST_CHAR, fontGlyphs.size() - 1);
        font.setItem(COSName.WIDTHS, widths);
        font.setItem(COSName.TO_UNICODE, PdfWriter.stream(document, """
                /CIDInit /ProcSet findresource begin 12 dict begin begincmap
                /CMapName /Hanoi def /CMapType 2 def
                1 begincodespacerange <00> <ff> endcodespacerange
                %s beginbfchar
                %sendbfchar
                endcmap CMapName currentdict /CMap defineresource pop end end
                """.formatted(fontGlyphs.size(), toUnicode)));
        return font;
    }

    private static String code(int number) {
        return "<" + HexFormat.of().toHexDigits((byte) number) + ">";
    }

    private static COSArray numbers(float... values) {
        COSArray array = new COSArray();
        array.setFloatArray(values);
        return array;
    }
}
