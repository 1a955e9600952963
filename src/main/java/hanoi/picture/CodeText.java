package hanoi.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Source code set for a narrow column: half the indentation, long lines folded, and light colouring. */
final class CodeText {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<keyword>\\b(?:def|if|else|for|in|return|static|void|int|long|char|new)\\b)|(?<literal>\"[^\"]*\"?|\\b\\d+\\b)|(?<function>\\w+(?=\\())");

    private CodeText() {}

    /** The rows that {@code code} takes at {@code columns} characters, folded after commas or else at spaces. */
    static List<String> fold(String code, int columns) {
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

    static void draw(Sheet sheet, String row, Point start, Type type) {
        Matcher token = TOKEN.matcher(row);
        int done = 0;
        while (token.find()) {
            run(sheet, row, done, token.start(), start, type);
            Palette palette = sheet.palette;
            Ink ink = token.group("keyword") != null
                    ? palette.bad()
                    : token.group("literal") != null ? palette.accent() : palette.function();
            run(sheet, row, token.start(), token.end(), start, type.in(ink));
            done = token.end();
        }
        run(sheet, row, done, row.length(), start, type);
    }

    private static void run(Sheet sheet, String row, int from, int to, Point start, Type type) {
        String text = row.substring(from, to);
        int blank = text.length() - text.stripLeading().length();
        sheet.text(text.strip(), start.x() + (from + blank) * Face.CODE_WIDTH * type.size(), start.y(), type);
    }
}
