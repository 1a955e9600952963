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
import java.util.stream.IntStream;

/** Draws source code in a narrow column, with long lines wrapped, simple syntax colouring and muted comments. */
final class CodePainter {
    /** A line longer than this is wrapped, since smaller text could not be read. */
    private static final int MAX_COLUMNS = 39;

    private static final double USUAL_SIZE = 17;
    private static final double MAX_SIZE = 24;
    private static final double LINE_SPACING = 1.36;
    private static final int COLUMNS_PER_INDENT = 2;

    /** One row on the screen. Its {@code number} is empty for a comment, and for the rest of a wrapped line. */
    record Row(Listing.Line line, String number, ColouredCode code) {}

    private final PictureBuilder picture;
    private final CodeLanguage codeLanguage;
    private final int numberColumns;
    private final double width;
    private final TextStyle codeStyle;
    private final TextStyle commentStyle;

    /** The text grows until the longest line fills {@code width} or the longest page fills {@code height}. */
    CodePainter(PictureBuilder picture, CodeView code, double width, double height) {
        this.picture = picture;
        codeLanguage = code.language();
        List<Listing.Line> lines = code.pages().stream().flatMap(List::stream).toList();
        long lastNumber = code.pages().stream()
                .mapToLong(
                        page -> page.stream().filter(line -> !line.isComment()).count())
                .max()
                .orElse(1);
        numberColumns = Long.toString(lastNumber).length() + 1;
        double columns = numberColumns
                + lines.stream()
                        .filter(line -> !line.isComment())
                        .mapToDouble(line -> line.depth() * COLUMNS_PER_INDENT
                                + Typeface.CODE.width(line.text()) / Typeface.CODE_WIDTH)
                        .max()
                        .orElse(0);
        // Room is kept for every other comment to take a second row.
        double rows = code.pages().stream()
                .mapToDouble(page -> page.stream()
                        .mapToDouble(line -> line.isComment() ? 1.5 : 1)
                        .sum())
                .max()
                .orElse(1);
        double least = Math.min(USUAL_SIZE * picture.unit, width / (MAX_COLUMNS * Typeface.CODE_WIDTH));
        double fitting = Math.min(width / (columns * Typeface.CODE_WIDTH), height / (rows * LINE_SPACING));
        double size = Math.max(least, Math.min(MAX_SIZE * picture.unit, fitting));
        codeStyle = new TextStyle(Typeface.CODE, size, picture.palette.text());
        this.width = width - numberColumns * columnWidth();
        // The text font is narrower than the code font, so most comments fit on one row.
        commentStyle = new TextStyle(Typeface.REGULAR, size, picture.palette.muted());
    }

    double rowHeight() {
        return LINE_SPACING * codeStyle.size();
    }

    /** Numbers the lines, and breaks each into rows that fit the width. The rows after its first are indented further. */
    List<Row> rows(List<Listing.Line> lines) {
        List<Row> rows = new ArrayList<>();
        int count = 0;
        for (Listing.Line line : lines) {
            int deeper = line.depth() + (line.isComment() ? 1 : 2);
            String number = line.isComment() ? "" : Integer.toString(++count);
            int depth = line.depth();
            // The line is coloured whole, so that a comment or a text in quotes keeps its colour on the next row.
            ColouredCode coloured = ColouredCode.of(line.text(), Optional.of(codeLanguage), picture.palette);
            int end = 0;
            for (String text : line.isComment() ? wrapComment(line, deeper) : wrapCode(line, deeper)) {
                int start = line.text().indexOf(text, end);
                end = start + text.length();
                rows.add(new Row(
                        new Listing.Line(depth, text, line.tag(), line.isComment()),
                        number,
                        between(coloured, start, end)));
                depth = deeper;
                number = "";
            }
        }
        return rows;
    }

    private static ColouredCode between(ColouredCode line, int start, int end) {
        List<ColouredCode.Part> parts = new ArrayList<>();
        int offset = 0;
        for (ColouredCode.Part part : line.parts()) {
            int from = Math.max(0, start - offset);
            int to = Math.min(part.text().length(), end - offset);
            if (from < to) {
                parts.add(new ColouredCode.Part(part.text().substring(from, to), part.colour()));
            }
            offset += part.text().length();
        }
        return new ColouredCode(parts);
    }

    private List<String> wrapComment(Listing.Line line, int deeper) {
        boolean fits = commentStyle.width(line.text()) <= width - indent(line.depth());
        return fits ? List.of(line.text()) : commentStyle.wrapEvenly(line.text(), width - indent(deeper));
    }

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
            int cut = lastBreak(rest, fits);
            texts.add(rest.substring(0, cut));
            rest = rest.substring(rest.charAt(cut) == ' ' ? cut + 1 : cut);
            room = width - indent(deeper) + slack;
        }
        texts.add(rest);
        return texts;
    }

    /** After a comma or a semicolon if there is one, else at a space, a bracket or a dot, and at worst inside a name. */
    private static int lastBreak(String code, int fits) {
        return IntStream.of(
                        Math.max(code.lastIndexOf(", ", fits - 1), code.lastIndexOf("; ", fits - 1)) + 1,
                        code.lastIndexOf(' ', fits),
                        code.lastIndexOf('(', fits - 1) + 1,
                        code.lastIndexOf('.', fits))
                .filter(place -> place > 1)
                .findFirst()
                .orElse(fits);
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
        picture.add(row.code().shapes(start, codeStyle));
    }

    private double indent(int depth) {
        return depth * COLUMNS_PER_INDENT * columnWidth();
    }

    private double columnWidth() {
        return Typeface.CODE_WIDTH * codeStyle.size();
    }
}
