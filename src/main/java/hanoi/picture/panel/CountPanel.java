package hanoi.picture.panel;

import hanoi.mode.Workspace;
import hanoi.model.Tray;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.solver.MoveCountFormula;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.text.LargeNumbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Shows the formulas for the solver's number of moves. Below them are either the digits of the move number, which tell
 * which disk moves, or a table of how the count grows.
 */
public final class CountPanel extends Panel {
    private static final Pattern POWER = Pattern.compile("\\^(?:\\(([^)]*)\\)|(\\w+))");

    private record CountKey(Solver solver, int sizes) {}

    /** Move counts are cached, because finding one builds a timeline and the panel is redrawn on every move. */
    private final Map<CountKey, String> counts = new HashMap<>();

    @Override
    void draw(PictureBuilder picture, Workspace workspace, Box area) {
        Setup setup = workspace.setup();
        MoveCountFormula formula = setup.algorithm().orElseThrow().formula();
        int n = workspace.puzzle().sizes();
        IntFunction<String> count = sizes -> moveCount(setup, sizes).replaceAll(".*×.*", "T(" + sizes + ")");
        String total = LargeNumbers.inFull(workspace.player().timeline().length());

        List<String> recurrence = new ArrayList<>(List.of(
                IntStream.rangeClosed(1, formula.baseCases())
                        .mapToObj(sizes -> "T(" + sizes + ") = " + count.apply(sizes))
                        .collect(Collectors.joining(",  ")),
                "T(n) = " + formula.recurrence()));
        List<String> closed = new ArrayList<>(List.of("T(n) = " + formula.closedForm()));
        if (n > formula.baseCases()) {
            recurrence.add(
                    "T(" + n + ") = " + formula.recurrenceAt(n, count) + (total.length() < 8 ? " = " + total : ""));
        }
        String worked = "T(" + n + ") = " + (formula.closedFormHolds(n) ? formula.closedFormAt(n) + " = " : "");
        closed.addAll(
                total.length() < 8
                        ? List.of(worked + total)
                        : List.of(worked.substring(0, worked.length() - 3), "= " + total));

        double y = drawFormulas(picture, picture.messages.get("count.recurrence"), recurrence, 2, area);
        y = drawFormulas(
                picture,
                picture.messages.get(formula.closedFormHolds(1) ? "count.closed" : "count.closed.later"),
                closed,
                1,
                area.below(y));
        if (formula.radix() > 0) {
            drawDigits(picture, workspace, formula.radix(), area.below(y));
        } else {
            drawGrowthTable(picture, setup, area.below(y));
        }
    }

    /**
     * Draws a card of formulas, and returns the y below it. The lines from index {@code firstWorked} on are worked
     * examples for the current size, and are drawn in bold.
     */
    private static double drawFormulas(
            PictureBuilder picture, String title, List<String> lines, int firstWorked, Box area) {
        double unit = picture.unit;
        picture.heading(title, area.x(), area.y() + 6 * unit);
        Box box = new Box(area.x(), area.y() + 19 * unit, area.width(), (14 + 28 * lines.size()) * unit);
        picture.card(box, 7 * unit, picture.palette.background(), picture.palette.border(), unit);
        for (int i = 0; i < lines.size(); i++) {
            TextStyle style = i < firstWorked
                    ? picture.style(Typeface.REGULAR, 19, picture.palette.text())
                    : picture.style(Typeface.BOLD, 19, picture.palette.accent());
            drawFormula(
                    picture,
                    lines.get(i),
                    new Point(box.x() + 12 * unit, box.y() + (22 + 28 * i) * unit),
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

    /** Draws the move number in base {@code radix}, and highlights its last nonzero digit, which names the disk. */
    private static void drawDigits(PictureBuilder picture, Workspace workspace, int radix, Box area) {
        double unit = picture.unit;
        int n = workspace.puzzle().sizes();
        String number = workspace.player().moment().moves().toString(radix);
        String digits = "0".repeat(n - number.length()) + number;
        int highlighted = digits.replaceAll("0+$", "").length() - 1;
        picture.heading(picture.messages.get("count.radix." + radix), area.x(), area.y() + 6 * unit);
        double top = 4 * unit
                + picture.paragraph(
                        highlighted < 0
                                ? picture.messages.get("count.digit.none")
                                : picture.messages.get("count.digit", n - highlighted),
                        area.below(area.y() + 17 * unit),
                        picture.style(Typeface.REGULAR, 15, picture.palette.text()));

        int columns = n <= 12 ? n : n <= 20 ? (n + 1) / 2 : n <= 64 ? 16 : 20;
        int rows = (n + columns - 1) / columns;
        double width = Math.min(52 * unit, area.width() / columns);
        double rowSpacing = Math.min(1.75 * width, (area.bottom() - top) / rows);
        boolean numbered = rowSpacing > 34 * unit;
        double height = rowSpacing * (numbered ? 0.68 : 0.92);
        for (int i = 0; i < n; i++) {
            int cell = i + rows * columns - n;
            int row = cell / columns;
            Box box = new Box(area.x() + cell % columns * width, top + row * rowSpacing, width * 0.92, height);
            Rgb fill = i == highlighted ? picture.palette.tray(Tray.plain(n - i)) : picture.palette.background();
            picture.card(
                    box,
                    width / 7,
                    fill,
                    i == highlighted ? picture.palette.text() : picture.palette.border(),
                    (i == highlighted ? 2 : 1) * unit);
            picture.centredText(
                    digits.substring(i, i + 1),
                    box.centre(),
                    new TextStyle(
                            i == highlighted ? Typeface.BOLD : Typeface.REGULAR,
                            0.66 * Math.min(width, height),
                            i == highlighted ? fill.textColour() : picture.palette.text()));
            if (numbered) {
                picture.centredText(
                        Integer.toString(n - i),
                        new Point(box.centre().x(), box.bottom() + rowSpacing * 0.15),
                        new TextStyle(
                                Typeface.REGULAR, Math.min(14 * unit, rowSpacing * 0.26), picture.palette.muted()));
            }
        }
    }

    /** Draws a table of every solver's move count, for sizes near the current one. */
    private void drawGrowthTable(PictureBuilder picture, Setup setup, Box area) {
        double rowSpacing = 25 * picture.unit;
        int rows = Math.min(8, (int) (area.height() / rowSpacing) - 1);
        int n = setup.puzzle().sizes();
        int first = Math.max(1, Math.min(n - rows / 2, setup.type().maxSizes() - rows + 1));
        List<Solver> solvers = setup.type().solvers();
        picture.heading("n", area.x() + 12 * picture.unit, area.y() + 8 * picture.unit);
        for (int row = 0; row < rows; row++) {
            Box line = new Box(area.x(), area.y() + rowSpacing * (row + 0.9), area.width(), rowSpacing);
            TextStyle style =
                    picture.style(first + row == n ? Typeface.BOLD : Typeface.REGULAR, 16, picture.palette.text());
            if (first + row == n) {
                picture.highlightedRow(line, picture.palette.highlight(), picture.palette.accent());
            }
            picture.text(
                    Integer.toString(first + row),
                    line.x() + 12 * picture.unit,
                    line.centre().y(),
                    style);
            for (int column = 0; column < solvers.size(); column++) {
                double x = area.right()
                        - 12 * picture.unit
                        - (solvers.size() - 1 - column) * area.width() * 0.8 / solvers.size();
                if (row == 0) {
                    picture.text(
                            picture.messages.get("solver." + solvers.get(column).name()),
                            new Point(x, area.y() + 8 * picture.unit),
                            Shape.Align.RIGHT,
                            picture.style(Typeface.BOLD, 12.5, picture.palette.muted()));
                }
                picture.text(
                        moveCount(setup.with(solvers.get(column)), first + row),
                        new Point(x, line.centre().y()),
                        Shape.Align.RIGHT,
                        style);
            }
        }
    }

    private String moveCount(Setup setup, int sizes) {
        return counts.computeIfAbsent(
                new CountKey(setup.solver(), sizes), size -> LargeNumbers.abbreviated(setup.movesAt(sizes)));
    }
}
