package hanoi.picture.panel;

import hanoi.picture.draw.Palette;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Draws source code in a narrow column, with half the indentation, long lines wrapped, and simple syntax colouring. */
final class CodePainter {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<keyword>\\b(?:def|if|else|for|in|return|static|void|int|long|char|new)\\b)|(?<literal>\"[^\"]*\"?|\\b\\d+\\b)|(?<function>\\w+(?=\\())");

    private CodePainter() {}

    /** Wraps a line of code into rows of {@code columns} characters, breaking after commas or else at spaces. */
    static List<String> wrap(String code, int columns) {
        String indent = " ".repeat((code.length() - code.stripLeading().length()) / 2);
        List<String> rows = new ArrayList<>();
        String rest = indent + code.strip();
        while (rest.length() > columns) {
            int comma = rest.lastIndexOf(", ", columns - 1) + 1;
            int cut = comma > 0 ? comma : rest.lastIndexOf(' ', columns);
            if (cut <= indent.length() + 4) {
                break;
            }
            rows.add(rest.substring(0, cut));
            rest = indent + "    " + rest.substring(cut + 1);
        }
        rows.add(rest);
        return rows;
    }

    static void draw(PictureBuilder picture, String row, Point start, TextStyle style) {
        Matcher token = TOKEN.matcher(row);
        int done = 0;
        while (token.find()) {
            drawSpan(picture, row, done, token.start(), start, style);
            Palette palette = picture.palette;
            Rgb colour = token.group("keyword") != null
                    ? palette.bad()
                    : token.group("literal") != null ? palette.accent() : palette.function();
            drawSpan(picture, row, token.start(), token.end(), start, style.withColour(colour));
            done = token.end();
        }
        drawSpan(picture, row, done, row.length(), start, style);
    }

    private static void drawSpan(PictureBuilder picture, String row, int from, int to, Point start, TextStyle style) {
        String text = row.substring(from, to);
        int leadingSpaces = text.length() - text.stripLeading().length();
        picture.text(
                text.strip(),
                start.x() + (from + leadingSpaces) * Typeface.CODE_WIDTH * style.size(),
                start.y(),
                style);
    }
}
