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
 * The glyphs that a PDF uses, as Type 3 fonts made from their outlines. PDFBox embeds only TrueType, which neither
 * Inter nor Noto CJK is; this way any installed font will do, and the text can still be searched and copied.
 */
final class PdfFonts {
    private static final int GLYPHS_A_FONT = 100;

    /** Each a run of one character, in the order of their numbers. */
    private final Map<AwtFonts.Run, Integer> glyphs = new LinkedHashMap<>();

    /** The operators that show {@code run} at font size 1. */
    String show(AwtFonts.Run run) {
        StringBuilder operators = new StringBuilder();
        run.text().codePoints().forEach(point -> {
            int number = glyphs.computeIfAbsent(
                    new AwtFonts.Run(Character.toString(point), run.font()), glyph -> glyphs.size());
            operators
                    .append("/F")
                    .append(number / GLYPHS_A_FONT)
                    .append(" 1 Tf ")
                    .append(code(number % GLYPHS_A_FONT))
                    .append(" Tj ");
        });
        return operators.toString();
    }

    /** The fonts by the names that {@link #show} used. */
    COSDictionary embed(PDDocument document) throws IOException {
        COSDictionary fonts = new COSDictionary();
        List<AwtFonts.Run> all = List.copyOf(glyphs.keySet());
        for (int first = 0; first < all.size(); first += GLYPHS_A_FONT) {
            fonts.setItem(
                    "F" + first / GLYPHS_A_FONT,
                    font(document, all.subList(first, Math.min(all.size(), first + GLYPHS_A_FONT))));
        }
        return fonts;
    }

    private static COSDictionary font(PDDocument document, List<AwtFonts.Run> members) throws IOException {
        COSDictionary drawings = new COSDictionary();
        COSArray widths = new COSArray();
        COSArray names = new COSArray(List.of(COSInteger.ZERO));
        StringBuilder meanings = new StringBuilder();
        for (int i = 0; i < members.size(); i++) {
            AwtFonts.Run glyph = members.get(i);
            double width = glyph.width() * AwtFonts.SIZE;
            String path = PdfWriter.path(
                    glyph.font()
                            .createGlyphVector(AwtFonts.SMOOTH, glyph.text())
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
            meanings.append(code(i))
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
        font.setInt(COSName.LAST_CHAR, members.size() - 1);
        font.setItem(COSName.WIDTHS, widths);
        font.setItem(COSName.TO_UNICODE, PdfWriter.stream(document, """
                /CIDInit /ProcSet findresource begin 12 dict begin begincmap
                /CMapName /Hanoi def /CMapType 2 def
                1 begincodespacerange <00> <ff> endcodespacerange
                %s beginbfchar
                %sendbfchar
                endcmap CMapName currentdict /CMap defineresource pop end end
                """.formatted(members.size(), meanings)));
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
