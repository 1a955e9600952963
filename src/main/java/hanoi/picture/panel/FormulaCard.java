package hanoi.picture.panel;

import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A titled card of formulas, in which {@code ^} raises an exponent. */
final class FormulaCard {
    private static final Pattern POWER = Pattern.compile("\\^(?:\\(([^)]*)\\)|(\\w+))");

    private FormulaCard() {}

    /** How much larger than usual the text is in a panel with height to spare. */
    static double growth(PictureBuilder picture) {
        return Math.max(1, Math.min(1.35, picture.height / (620 * picture.unit)));
    }

    /**
     * Draws a card of formulas, and returns the y below it. The lines from index {@code firstWorked} on are worked
     * examples for the current size, and are drawn in bold.
     */
    static double draw(PictureBuilder picture, String title, List<String> lines, int firstWorked, Box area) {
        double unit = picture.unit;
        double growth = growth(picture);
        picture.heading(title, area.x(), area.y() + 6 * unit);
        Box box = new Box(area.x(), area.y() + 19 * unit, area.width(), (14 + 28 * growth * lines.size()) * unit);
        picture.card(box, 7 * unit, picture.palette.background(), picture.palette.border(), unit);
        for (int i = 0; i < lines.size(); i++) {
            TextStyle style = i < firstWorked
                    ? picture.style(Typeface.REGULAR, 19 * growth, picture.palette.text())
                    : picture.style(Typeface.BOLD, 19 * growth, picture.palette.accent());
            drawFormula(
                    picture,
                    lines.get(i),
                    new Point(box.x() + 12 * unit, box.y() + (8 + 28 * growth * (i + 0.5)) * unit),
                    style.shrunkToFit(POWER.matcher(lines.get(i)).replaceAll("$1$2"), box.width() - 24 * unit));
        }
        return box.bottom() + 14 * unit;
    }

    /** Draws a formula, with whatever follows each {@code ^} raised as an exponent. */
    private static void drawFormula(PictureBuilder picture, String text, Point start, TextStyle style) {
        Matcher power = POWER.matcher(text);
        TextStyle raised = style.withSize(0.68 * style.size());
        double x = start.x();
        int done = 0;
        while (power.find()) {
            String before = text.substring(done, power.start());
            String exponent = Objects.requireNonNullElse(power.group(1), power.group(2));
            picture.text(before, x, start.y(), style);
            picture.text(exponent, x + style.width(before), start.y() - 0.32 * style.size(), raised);
            x += style.width(before) + raised.width(exponent);
            done = power.end();
        }
        picture.text(text.substring(done), x, start.y(), style);
    }
}
