package hanoi.picture;

import hanoi.lesson.Lesson;
import hanoi.model.Tray;
import hanoi.solver.Counting;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.text.Magnitudes;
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

/** How many moves the solver makes and why, and the digit of the move's number that names its disk. */
public final class CountPanel extends Panel {
    private static final Pattern POWER = Pattern.compile("\\^(?:\\(([^)]*)\\)|(\\w+))");

    private record Size(Solver solver, int sizes) {}

    /** Each takes a timeline to find, and the panel is drawn on every move. */
    private final Map<Size, String> counts = new HashMap<>();

    @Override
    public String id() {
        return "count";
    }

    @Override
    public boolean suits(Lesson lesson) {
        return followsSolver(lesson) && lesson.setup().algorithm().isPresent();
    }

    @Override
    void draw(Sheet sheet, Lesson lesson, Box area) {
        Setup setup = lesson.setup();
        Counting counting = setup.algorithm().orElseThrow().counting();
        int n = lesson.puzzle().sizes();
        IntFunction<String> count = sizes -> moves(setup, sizes).replaceAll(".*×.*", "T(" + sizes + ")");
        String total = Magnitudes.inFull(lesson.player().timeline().length());

        List<String> recurrence = new ArrayList<>(List.of(
                IntStream.rangeClosed(1, counting.bases())
                        .mapToObj(sizes -> "T(" + sizes + ") = " + count.apply(sizes))
                        .collect(Collectors.joining(",  ")),
                "T(n) = " + counting.recurrence()));
        List<String> closed = new ArrayList<>(List.of("T(n) = " + counting.closedForm()));
        if (n > counting.bases()) {
            recurrence.add(
                    "T(" + n + ") = " + counting.recurrenceAt(n, count) + (total.length() < 8 ? " = " + total : ""));
        }
        String worked = "T(" + n + ") = " + (counting.closedFormHolds(n) ? counting.closedFormAt(n) + " = " : "");
        closed.addAll(
                total.length() < 8
                        ? List.of(worked + total)
                        : List.of(worked.substring(0, worked.length() - 3), "= " + total));

        double y = formulas(sheet, sheet.words.say("count.recurrence"), recurrence, 2, area);
        y = formulas(
                sheet,
                sheet.words.say(counting.closedFormHolds(1) ? "count.closed" : "count.closed.later"),
                closed,
                1,
                area.from(y));
        if (counting.radix() > 0) {
            digits(sheet, lesson, counting.radix(), area.from(y));
        } else {
            growth(sheet, setup, area.from(y));
        }
    }

    /** A card of formulas, of which those from {@code firstWorked} on have this size's numbers in them. */
    private static double formulas(Sheet sheet, String title, List<String> lines, int firstWorked, Box area) {
        double unit = sheet.unit;
        sheet.heading(title, area.x(), area.y() + 6 * unit);
        Box box = new Box(area.x(), area.y() + 19 * unit, area.width(), (14 + 28 * lines.size()) * unit);
        sheet.card(box, 7 * unit, sheet.palette.paper(), sheet.palette.border(), unit);
        for (int i = 0; i < lines.size(); i++) {
            Type type = i < firstWorked
                    ? sheet.type(Face.REGULAR, 19, sheet.palette.text())
                    : sheet.type(Face.BOLD, 19, sheet.palette.accent());
            formula(
                    sheet,
                    lines.get(i),
                    new Point(box.x() + 12 * unit, box.y() + (22 + 28 * i) * unit),
                    type.fitting(POWER.matcher(lines.get(i)).replaceAll("$1$2"), box.width() - 24 * unit));
        }
        return box.bottom() + 14 * unit;
    }

    /** Sets what follows each caret as an exponent. */
    private static void formula(Sheet sheet, String text, Point start, Type type) {
        Matcher power = POWER.matcher(text);
        Type raised = type.sized(0.68 * type.size());
        double x = start.x();
        int done = 0;
        while (power.find()) {
            String before = text.substring(done, power.start());
            String exponent = Objects.requireNonNullElse(power.group(1), power.group(2));
            sheet.text(before, x, start.y(), type);
            sheet.text(exponent, x + type.width(before), start.y() - 0.32 * type.size(), raised);
            x += type.width(before) + raised.width(exponent);
            done = power.end();
        }
        sheet.text(text.substring(done), x, start.y(), type);
    }

    private static void digits(Sheet sheet, Lesson lesson, int radix, Box area) {
        double unit = sheet.unit;
        int n = lesson.puzzle().sizes();
        String number = lesson.player().moment().moves().toString(radix);
        String digits = "0".repeat(n - number.length()) + number;
        int lit = digits.replaceAll("0+$", "").length() - 1;
        sheet.heading(sheet.words.say("count.radix." + radix), area.x(), area.y() + 6 * unit);
        double top = 4 * unit
                + sheet.paragraph(
                        lit < 0 ? sheet.words.say("count.digit.none") : sheet.words.say("count.digit", n - lit),
                        area.from(area.y() + 17 * unit),
                        sheet.type(Face.REGULAR, 15, sheet.palette.text()));

        int columns = n <= 12 ? n : n <= 20 ? (n + 1) / 2 : n <= 64 ? 16 : 20;
        int rows = (n + columns - 1) / columns;
        double width = Math.min(52 * unit, area.width() / columns);
        double pitch = Math.min(1.75 * width, (area.bottom() - top) / rows);
        boolean numbered = pitch > 34 * unit;
        double height = pitch * (numbered ? 0.68 : 0.92);
        for (int i = 0; i < n; i++) {
            int cell = i + rows * columns - n;
            int row = cell / columns;
            Box box = new Box(area.x() + cell % columns * width, top + row * pitch, width * 0.92, height);
            Ink fill = i == lit ? sheet.palette.tray(Tray.plain(n - i), n) : sheet.palette.paper();
            sheet.card(
                    box,
                    width / 7,
                    fill,
                    i == lit ? sheet.palette.text() : sheet.palette.border(),
                    (i == lit ? 2 : 1) * unit);
            sheet.centred(
                    digits.substring(i, i + 1),
                    box.centre(),
                    new Type(
                            i == lit ? Face.BOLD : Face.REGULAR,
                            0.66 * Math.min(width, height),
                            i == lit ? fill.lettering() : sheet.palette.text()));
            if (numbered) {
                sheet.centred(
                        Integer.toString(n - i),
                        new Point(box.centre().x(), box.bottom() + pitch * 0.15),
                        new Type(Face.REGULAR, Math.min(14 * unit, pitch * 0.26), sheet.palette.muted()));
            }
        }
    }

    /** The counts of every solver of the puzzle, for sizes near this one. */
    private void growth(Sheet sheet, Setup setup, Box area) {
        double pitch = 25 * sheet.unit;
        int rows = Math.min(8, (int) (area.height() / pitch) - 1);
        int n = setup.puzzle().sizes();
        int first = Math.max(1, Math.min(n - rows / 2, setup.variant().mostSizes() - rows + 1));
        List<Solver> solvers = setup.variant().solvers();
        sheet.heading("n", area.x() + 12 * sheet.unit, area.y() + 8 * sheet.unit);
        for (int row = 0; row < rows; row++) {
            Box line = new Box(area.x(), area.y() + pitch * (row + 0.9), area.width(), pitch);
            Type type = sheet.type(first + row == n ? Face.BOLD : Face.REGULAR, 16, sheet.palette.text());
            if (first + row == n) {
                sheet.litRow(line, sheet.palette.highlight(), sheet.palette.accent());
            }
            sheet.text(
                    Integer.toString(first + row),
                    line.x() + 12 * sheet.unit,
                    line.centre().y(),
                    type);
            for (int column = 0; column < solvers.size(); column++) {
                double x = area.right()
                        - 12 * sheet.unit
                        - (solvers.size() - 1 - column) * area.width() * 0.8 / solvers.size();
                if (row == 0) {
                    sheet.text(
                            sheet.words.say("solver." + solvers.get(column).name()),
                            new Point(x, area.y() + 8 * sheet.unit),
                            Shape.Align.RIGHT,
                            sheet.type(Face.BOLD, 12.5, sheet.palette.muted()));
                }
                sheet.text(
                        moves(setup.with(solvers.get(column)), first + row),
                        new Point(x, line.centre().y()),
                        Shape.Align.RIGHT,
                        type);
            }
        }
    }

    private String moves(Setup setup, int sizes) {
        return counts.computeIfAbsent(new Size(setup.solver(), sizes), size -> Magnitudes.brief(setup.movesAt(sizes)));
    }
}
