package hanoi.picture.panel;

import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.model.Peg;
import hanoi.model.Tray;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.picture.panel.CountTable.Emphasis;
import hanoi.solver.BestSplit;
import hanoi.solver.BestSplit.Split;
import hanoi.solver.Catalogue;
import hanoi.solver.MoveCount;
import hanoi.solver.MoveCountFormula;
import hanoi.solver.MutualRecurrences;
import hanoi.solver.MutualRecurrences.Recurrence;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.text.LargeNumbers;
import hanoi.text.Messages;
import hanoi.timeline.Plan;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shows the formulas for the solver's number of moves. Below them are the digits of the move number, which tell which
 * disk moves, or a table of how the count grows, or the cost of each way to split the tower. The
 * recurrence comes first, and the closed form and what is below it follow one step apart.
 */
public final class CountPanel extends Panel {

    private static final int MAX_GROWTH_ROWS = 8;

    private record CountKey(Solver solver, Optional<Peg> target, int sizes) {}

    /** A column of the growth table: the counts of {@code setup} at each size. */
    private record Column(String heading, Setup setup) {}

    /** Keeps the best split in the middle, so that the costs are seen to rise on both sides. */
    private final ScrollPosition splitScroll = new ScrollPosition(Catalogue.MAX_SIZES);

    /** Move counts are cached, because finding one builds a timeline and the panel is redrawn on every move. */
    private final Map<CountKey, String> counts = new HashMap<>();

    @Override
    public void scroll(int rows, Point at) {
        splitScroll.scrollBy(rows);
    }

    @Override
    void draw(PictureBuilder picture, Workspace workspace, Box area) {
        Setup setup = workspace.setup();
        MoveCount count = setup.moveCount(workspace.notation());
        if (count instanceof MutualRecurrences mutual) {
            drawMutual(picture, setup, mutual, area);
        } else if (count instanceof BestSplit split) {
            drawSplits(picture, setup.puzzle().sizes(), split, area);
        } else {
            drawFormulas(picture, workspace, (MoveCountFormula) count, area);
        }
    }

    private void drawMutual(PictureBuilder picture, Setup setup, MutualRecurrences mutual, Box area) {
        int n = setup.puzzle().sizes();
        Function<Recurrence, Setup> setupOf = each -> setup.withTarget(Optional.of(each.target()));
        List<String> lines = new ArrayList<>(List.of(mutual.recurrences().stream()
                .map(each -> each.name() + "(1) = " + moveCount(setupOf.apply(each), 1))
                .collect(Collectors.joining(",  "))));
        mutual.recurrences().forEach(each -> lines.add(each.name() + "(n) = " + each.formula()));
        int firstWorked = lines.size();
        for (Recurrence each : n > 1 ? mutual.recurrences() : List.<Recurrence>of()) {
            String worked =
                    mutual.formulaAt(each, n, (earlier, sizes) -> term(earlier.name(), setupOf.apply(earlier), sizes));
            String total = moveCount(setupOf.apply(each), n);
            lines.add(each.name() + "(" + n + ") = " + (total.length() < 8 ? worked + " = " + total : worked));
        }
        double y = FormulaCard.draw(picture, picture.messages.get("count.mutual"), lines, firstWorked, area);
        List<Column> columns = mutual.recurrences().stream()
                .map(each -> new Column(each.name() + "(n)", setupOf.apply(each)))
                .toList();
        drawGrowthTable(picture, setup, columns, area.below(y));
    }

    /** Highlights the split that the algorithm takes. Any other that is as good is in bold. */
    private void drawSplits(PictureBuilder picture, int n, BestSplit count, Box area) {
        Messages messages = picture.messages;
        List<Split> splits = count.splits(n);
        Split best = splits.get(count.chosen().applyAsInt(n));
        List<String> lines = List.of(
                "T(0) = 0,  T(1) = 1",
                "T(n) = " + BestSplit.PARKING + " + " + BestSplit.CARRYING + ",  " + messages.get("count.least"),
                "T(%s) = 2·T(%s) + 2^%s − 1 = %s"
                        .formatted(n, best.k(), n - best.k(), LargeNumbers.inFull(best.moves())));
        double y = FormulaCard.draw(picture, messages.get("count.recurrence"), lines, 2, area);
        picture.heading(messages.get("count.split"), area.x(), y + 6 * picture.unit);
        Box room = area.below(y + 22 * picture.unit);
        CountTable table = new CountTable(
                picture,
                room,
                List.of("k", messages.get("count.parking"), messages.get("count.carrying"), messages.get("count.all")));
        int visible = Math.max(1, Math.min(n, table.rowsThatFit()));
        splitScroll.resetIfChanged(n);
        int first = splitScroll.first(best.k(), n, visible);
        table.drawHeadings();
        for (int row = 0; row < visible; row++) {
            Split split = splits.get(first + row);
            Emphasis emphasis = split.moves().equals(best.moves()) ? Emphasis.BOLD : Emphasis.NONE;
            table.drawRow(
                    row,
                    Stream.of(BigInteger.valueOf(split.k()), split.parking(), split.carrying(), split.moves())
                            .map(LargeNumbers::abbreviated)
                            .toList(),
                    split.equals(best) ? Emphasis.HIGHLIGHTED : emphasis);
        }
        splitScroll.drawThumb(picture, room, BigInteger.valueOf(n), visible);
    }

    private void drawFormulas(PictureBuilder picture, Workspace workspace, MoveCountFormula formula, Box area) {
        Setup setup = workspace.setup();
        int n = workspace.puzzle().sizes();
        IntFunction<String> count = sizes -> term("T", setup, sizes);
        String total = LargeNumbers.inFull(workspace.player().timeline().length());

        List<String> recurrence = new ArrayList<>(List.of(
                IntStream.rangeClosed(Math.min(1, formula.baseCases()), formula.baseCases())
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

        double y = FormulaCard.draw(picture, picture.messages.get("count.recurrence"), recurrence, 2, area);
        if (!hasTaken(workspace, 1)) {
            return;
        }
        y = FormulaCard.draw(
                picture,
                picture.messages.get(formula.closedFormHolds(1) ? "count.closed" : "count.closed.later"),
                closed,
                1,
                area.below(y));
        if (!hasTaken(workspace, 2)) {
            return;
        }
        if (formula.radix() > 0) {
            drawDigits(picture, workspace, formula.radix(), area.below(y));
        } else {
            List<Column> columns = setup.type().solvers().stream()
                    .map(solver -> new Column(picture.messages.get("solver." + solver.name()), setup.with(solver)))
                    .toList();
            drawGrowthTable(picture, setup, columns, area.below(y));
        }
    }

    /** Whether so many steps have been taken, or all that there are. A step is a move, or by call a step of the plan. */
    private static boolean hasTaken(Workspace workspace, int steps) {
        Timeline timeline = workspace.player().timeline();
        List<Plan.Step> plan = timeline.plan().steps();
        BigInteger needed = workspace.stepping().size() == StepSize.CALL && plan.size() >= steps
                ? plan.get(steps - 1).lastMove()
                : BigInteger.valueOf(steps).min(timeline.length());
        return workspace.player().moment().moves().compareTo(needed) >= 0;
    }

    /** Whether the last step made several moves at once, so that no one disk can be said to move. */
    private static boolean movedSeveral(Workspace workspace) {
        BigInteger moves = workspace.stepping().size() == StepSize.CALL
                ? workspace.mode().planStep().map(Plan.Step::length).orElse(BigInteger.ONE)
                : workspace.player().flight().moves();
        return moves.compareTo(BigInteger.ONE) > 0;
    }

    /** Draws the move number in base {@code radix}, and highlights its last nonzero digit, which names the disk. */
    private static void drawDigits(PictureBuilder picture, Workspace workspace, int radix, Box area) {
        double unit = picture.unit;
        int n = workspace.puzzle().sizes();
        String number = workspace.player().moment().moves().toString(radix);
        String digits = "0".repeat(n - number.length()) + number;
        int highlighted =
                movedSeveral(workspace) ? -1 : digits.replaceAll("0+$", "").length() - 1;
        picture.heading(picture.messages.get("count.radix." + radix), area.x(), area.y() + 6 * unit);
        double top = 4 * unit
                + picture.paragraph(
                        highlighted < 0
                                ? picture.messages.get("count.digit.none")
                                : picture.messages.get("count.digit", n - highlighted),
                        area.below(area.y() + 17 * unit),
                        picture.style(Typeface.REGULAR, 15 * FormulaCard.growth(picture), picture.palette.text()));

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
                            Math.min(0.66 * width, 0.95 * height),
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

    /** Draws a table of move counts, for sizes near the current one. */
    private void drawGrowthTable(PictureBuilder picture, Setup setup, List<Column> columns, Box area) {
        CountTable table = new CountTable(
                picture,
                area,
                Stream.concat(Stream.of("n"), columns.stream().map(Column::heading))
                        .toList());
        int rows = Math.min(MAX_GROWTH_ROWS, table.rowsThatFit());
        int n = setup.puzzle().sizes();
        int first = Math.max(1, Math.min(n - rows / 2, setup.type().maxSizes() - rows + 1));
        table.drawHeadings();
        for (int row = 0; row < rows; row++) {
            int sizes = first + row;
            List<String> cells = new ArrayList<>(List.of(Integer.toString(sizes)));
            columns.forEach(column -> cells.add(moveCount(column.setup(), sizes)));
            table.drawRow(row, cells, sizes == n ? Emphasis.HIGHLIGHTED : Emphasis.NONE);
        }
    }

    /** A count for use in a formula: its value, or its name if the value is too long to write exactly. */
    private String term(String name, Setup setup, int sizes) {
        return moveCount(setup, sizes).replaceAll(".*×.*", name + "(" + sizes + ")");
    }

    private String moveCount(Setup setup, int sizes) {
        return counts.computeIfAbsent(
                new CountKey(setup.solver(), setup.target(), sizes),
                size -> LargeNumbers.abbreviated(setup.movesAt(sizes)));
    }
}
