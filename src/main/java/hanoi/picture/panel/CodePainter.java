package hanoi.picture.panel;

import hanoi.picture.draw.ColouredCode;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.solver.listing.CodeLanguage;
import hanoi.solver.listing.Listing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws source code in a narrow column, with long lines wrapped, simple syntax colouring and muted comments. */
final class CodePainter {
    private static final int COLUMNS = 39;

    /** Two digits of a line number, and a space. */
    private static final int MIN_NUMBER_COLUMNS = 3;

    private static final int COLUMNS_PER_INDENT = 2;

    /** One row on the screen. Its {@code number} is empty for a comment, and for the rest of a wrapped line. */
    record Row(Listing.Line line, String number) {}

    private final PictureBuilder picture;
    private final CodeLanguage codeLanguage;
    private final int numberColumns;
    private final double width;
    private final TextStyle codeStyle;
    private final TextStyle commentStyle;

    CodePainter(PictureBuilder picture, CodeLanguage codeLanguage, double width, int lines) {
        numberColumns = Math.max(MIN_NUMBER_COLUMNS, Integer.toString(lines).length() + 1);
        this.picture = picture;
        this.codeLanguage = codeLanguage;

        codeStyle = picture.style(Typeface.CODE, 17, picture.palette.text()).shrunkToFit("0".repeat(COLUMNS), width);
        this.width = width - numberColumns * columnWidth();
        // The text font is narrower than the code font, so most comments fit on one row.
        commentStyle = new TextStyle(Typeface.REGULAR, codeStyle.size(), picture.palette.muted());
    }

    double rowHeight() {
        return 1.36 * codeStyle.size();
    }

    /** Numbers the lines, and breaks each into rows that fit the width. The rows after its first are indented further. */
    List<Row> rows(List<Listing.Line> lines) {
        List<Row> rows = new ArrayList<>();
        int count = 0;
        for (Listing.Line line : lines) {
            int deeper = line.depth() + (line.isComment() ? 1 : 2);
            String number = line.isComment() ? "" : Integer.toString(++count);
            int depth = line.depth();
            for (String text : line.isComment() ? wrapComment(line, deeper) : wrapCode(line, deeper)) {
                rows.add(new Row(new Listing.Line(depth, text, line.tag(), line.isComment()), number));
                depth = deeper;
                number = "";
            }
        }
        return rows;
    }

    private List<String> wrapComment(Listing.Line line, int deeper) {
        boolean fits = commentStyle.width(line.text()) <= width - indent(line.depth());
        return fits ? List.of(line.text()) : commentStyle.wrap(line.text(), width - indent(deeper));
    }

    /** Breaks after a comma or a semicolon if there is one, otherwise at a space, and at worst inside a long name. */
    private List<String> wrapCode(Listing.Line line, int deeper) {
        List<String> texts = new ArrayList<>();
        String rest = line.text();
        // The slack keeps a row that fits exactly from being broken by a rounding error.
        double slack = columnWidth() / 4;
        double room = width - indent(line.depth()) + slack;
        while (codeStyle.width(rest) > room && rest.codePointCount(0, rest.length()) > 1) {
            int fits = rest.length();
            while (rest.codePointCount(0, fits) > 1 && codeStyle.width(rest.substring(0, fits)) > room) {
                fits = rest.offsetByCodePoints(fits, -1);
            }
            int mark = Math.max(rest.lastIndexOf(", ", fits - 1), rest.lastIndexOf("; ", fits - 1));
            int cut = mark > 0 ? mark + 1 : rest.lastIndexOf(' ', fits);
            texts.add(rest.substring(0, cut > 0 ? cut : fits));
            rest = rest.substring(cut > 0 ? cut + 1 : fits);
            room = width - indent(deeper) + slack;
        }
        texts.add(rest);
        return texts;
    }

    void draw(Row row, Point margin) {
        picture.text(
                row.number(),
                margin.x() + (numberColumns - 1.3 - row.number().length()) * columnWidth(),
                margin.y(),
                codeStyle.withColour(picture.palette.muted()));
        Point start =
                margin.plus(numberColumns * columnWidth() + indent(row.line().depth()), 0);
        String text = row.line().text();
        if (row.line().isComment()) {
            picture.text(text, start.x(), start.y(), commentStyle);
            return;
        }
        picture.add(ColouredCode.of(text, Optional.of(codeLanguage), picture.palette)
                .shapes(start, codeStyle));
    }

    private double indent(int depth) {
        return depth * COLUMNS_PER_INDENT * columnWidth();
    }

    private double columnWidth() {
        return Typeface.CODE_WIDTH * codeStyle.size();
    }
}
