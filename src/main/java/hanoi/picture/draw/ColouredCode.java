package hanoi.picture.draw;

import hanoi.solver.listing.CodeLanguage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of code, cut where its colour changes. The Code panel, the slides and the web page all colour code by this. */
public record ColouredCode(List<Part> parts) {
    /** A text in quotes, a comment to the end of the line, or a name or number. */
    private static final Pattern WORD =
            Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"?|'(?:\\\\.|[^'\\\\])*+'|#.*|//.*|[\\p{L}\\w$]+");

    /** Text with any Chinese in it is drawn in a Chinese font, so the rest is drawn apart and stays in the code font. */
    private static final Pattern ONE_FONT = Pattern.compile("[!-~](?:[ -~]*[!-~])?|[^ -~]+");

    public record Part(String text, Rgb colour) {}

    /** Code in no known language has the colour of any other text. */
    public static ColouredCode of(String line, Optional<CodeLanguage> language, Palette palette) {
        List<Part> parts = new ArrayList<>();
        Matcher word = WORD.matcher(line);
        int done = 0;
        while (language.isPresent() && word.find()) {
            Rgb colour = colourOf(word.group(), line.startsWith("(", word.end()), language.get(), palette);
            if (!colour.equals(palette.text())) {
                parts.add(new Part(line.substring(done, word.start()), palette.text()));
                parts.add(new Part(word.group(), colour));
                done = word.end();
            }
        }
        parts.add(new Part(line.substring(done), palette.text()));
        return new ColouredCode(parts);
    }

    private static Rgb colourOf(String word, boolean isFunction, CodeLanguage language, Palette palette) {
        if (word.startsWith(language == CodeLanguage.PYTHON ? "#" : "//")) {
            return palette.muted();
        }
        if (language.hasKeyword(word)) {
            return palette.bad();
        }
        if (Character.isDigit(word.charAt(0)) || word.startsWith("\"") || word.startsWith("'")) {
            return palette.accent();
        }
        return isFunction ? palette.function() : palette.text();
    }

    /** The line as shapes, from {@code start} to the right. */
    public List<Shape> shapes(Point start, TextStyle style) {
        List<Shape> shapes = new ArrayList<>();
        StringBuilder before = new StringBuilder();
        for (Part part : parts) {
            Matcher run = ONE_FONT.matcher(part.text());
            while (run.find()) {
                Point anchor = start.plus(style.width(before + part.text().substring(0, run.start())), 0);
                shapes.add(new Shape.Text(run.group(), anchor, Shape.Align.LEFT, style.withColour(part.colour())));
            }
            before.append(part.text());
        }
        return shapes;
    }
}
