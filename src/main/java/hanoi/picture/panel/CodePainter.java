package hanoi.picture.panel;

import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.solver.listing.CodeLanguage;
import hanoi.solver.listing.Listing;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Draws source code in a narrow column, with long lines wrapped, simple syntax colouring and muted comments. */
final class CodePainter {
    private static final int COLUMNS = 37;
    private static final int COLUMNS_PER_INDENT = 2;
    private static final Pattern WORD = Pattern.compile("\\w+");

    private final PictureBuilder picture;
    private final CodeLanguage codeLanguage;
    private final double width;
    private final TextStyle codeStyle;
    private final TextStyle commentStyle;

    CodePainter(PictureBuilder picture, CodeLanguage codeLanguage, double width) {
        this.picture = picture;
        this.codeLanguage = codeLanguage;
        this.width = width;
        codeStyle = picture.style(Typeface.CODE, 17, picture.palette.text()).shrunkToFit("0".repeat(COLUMNS), width);
        // The text font is narrower than the code font, so most comments fit on one row.
        commentStyle = new TextStyle(Typeface.REGULAR, codeStyle.size(), picture.palette.muted());
    }

    double rowHeight() {
        return 1.36 * codeStyle.size();
    }

    /** Breaks a line into rows that fit the width. The rows after the first are indented further. */
    List<Listing.Line> wrap(Listing.Line line) {
        int deeper = line.depth() + (line.isComment() ? 1 : 2);
        List<String> texts = line.isComment() ? wrapComment(line, deeper) : wrapCode(line, deeper);
        List<Listing.Line> rows = new ArrayList<>();
        for (String text : texts) {
            rows.add(new Listing.Line(rows.isEmpty() ? line.depth() : deeper, text, line.tag(), line.isComment()));
        }
        return rows;
    }

    private List<String> wrapComment(Listing.Line line, int deeper) {
        boolean fits = commentStyle.width(line.text()) <= width - indent(line.depth());
        return fits ? List.of(line.text()) : commentStyle.wrap(line.text(), width - indent(deeper));
    }

    /** Breaks after a comma or a semicolon if there is one, and otherwise at a space. */
    private static List<String> wrapCode(Listing.Line line, int deeper) {
        List<String> texts = new ArrayList<>();
        String rest = line.text();
        int columns = COLUMNS - COLUMNS_PER_INDENT * line.depth();
        while (rest.length() > columns) {
            int mark = Math.max(rest.lastIndexOf(", ", columns - 1), rest.lastIndexOf("; ", columns - 1));
            int cut = mark > 0 ? mark + 1 : rest.lastIndexOf(' ', columns);
            if (cut <= 0) {
                break;
            }
            texts.add(rest.substring(0, cut));
            rest = rest.substring(cut + 1);
            columns = COLUMNS - COLUMNS_PER_INDENT * deeper;
        }
        texts.add(rest);
        return texts;
    }

    void draw(Listing.Line row, Point margin) {
        Point start = margin.plus(indent(row.depth()), 0);
        String text = row.text();
        if (row.isComment()) {
            picture.text(text, start.x(), start.y(), commentStyle);
            return;
        }
        Matcher word = WORD.matcher(text);
        int done = 0;
        while (word.find()) {
            Rgb colour = colourOf(word.group(), text.startsWith("(", word.end()));
            if (!colour.equals(codeStyle.colour())) {
                drawSpan(text, done, word.start(), start, codeStyle);
                drawSpan(text, word.start(), word.end(), start, codeStyle.withColour(colour));
                done = word.end();
            }
        }
        drawSpan(text, done, text.length(), start, codeStyle);
    }

    private Rgb colourOf(String word, boolean isFunction) {
        if (codeLanguage.hasKeyword(word)) {
            return picture.palette.bad();
        }
        if (Character.isDigit(word.charAt(0))) {
            return picture.palette.accent();
        }
        return isFunction ? picture.palette.function() : codeStyle.colour();
    }

    private double indent(int depth) {
        return depth * COLUMNS_PER_INDENT * Typeface.CODE_WIDTH * codeStyle.size();
    }

    private void drawSpan(String row, int from, int to, Point start, TextStyle style) {
        String text = row.substring(from, to);
        int leadingSpaces = text.length() - text.stripLeading().length();
        picture.text(
                text.strip(),
                start.x() + (from + leadingSpaces) * Typeface.CODE_WIDTH * style.size(),
                start.y(),
                style);
    }
}
