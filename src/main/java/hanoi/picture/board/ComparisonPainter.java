package hanoi.picture.board;

import hanoi.mode.CompareMode;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.solver.Comparison;
import hanoi.text.LargeNumbers;
import hanoi.timeline.Timeline;
import hanoi.timeline.TrayMove;
import hanoi.timeline.play.Flight;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws two solutions side by side under one caption: for each, its towers, its chapters and its moves by size.
 *
 * @param tells if false, only the towers are drawn, since a slide may be asking which solution is shorter
 */
record ComparisonPainter(PictureBuilder picture, CompareMode mode, boolean tells) {
    private static final double GAP = 34;
    private static final double TABLE_HEIGHT = 66;
    private static final double KEY_SIZE = 17;
    private static final int MAX_COLUMNS = 5;

    /** The sizes that one column of the table counts. */
    private record Column(String title, int smallest, int largest) {}

    void draw(double captionBottom) {
        double unit = picture.unit;
        double top = captionBottom + 4 * unit;
        double bottom = picture.height - 6 * unit - drawKey();
        if (picture.height > 1.5 * picture.width) {
            // On a phone one goes above the other.
            Box upper = new Box(
                    Board.MARGIN * unit, top, picture.width - 2 * Board.MARGIN * unit, (bottom - top) / 2 - 9 * unit);
            drawSide(mode.comparison().textbook(), upper);
            drawSide(
                    mode.comparison().shortest(),
                    new Box(upper.x(), upper.bottom() + 12 * unit, upper.width(), upper.height()));
            return;
        }
        double width = (picture.width - (2 * Board.MARGIN + GAP) * unit) / 2;
        Box left = new Box(Board.MARGIN * unit, top, width, bottom - top - 6 * unit);
        drawSide(mode.comparison().textbook(), left);
        drawSide(mode.comparison().shortest(), new Box(left.right() + GAP * unit, top, width, left.height()));
    }

    /** Explains the triangle and the tables at the foot, and gives the height that is kept for that. */
    private double drawKey() {
        double unit = picture.unit;
        boolean part = parts(mode.comparison().shortest());
        String text = picture.messages.get(part ? "compare.key" : "compare.key.same");
        double left = (Board.MARGIN + (part ? 17 : 0)) * unit;
        double room = picture.width - Board.MARGIN * unit - left;
        TextStyle style = picture.style(Typeface.REGULAR, KEY_SIZE, picture.palette.text());
        List<String> lines = style.wrapEvenly(text, room);
        double lineHeight = 1.3 * style.size();
        double first = picture.height - 6 * unit - (lines.size() - 0.5) * lineHeight;
        for (int i = 0; tells && i < lines.size(); i++) {
            picture.text(lines.get(i), left, first + i * lineHeight, style);
        }
        if (tells && part) {
            Point tip = new Point((Board.MARGIN + 5.5) * unit, first + 5 * unit);
            picture.polygon(style.colour(), tip, tip.plus(-5.5 * unit, -9 * unit), tip.plus(5.5 * unit, -9 * unit));
        }
        return lines.size() * lineHeight;
    }

    private boolean parts(Comparison.Side side) {
        return mode.comparison().sharedMoves().compareTo(side.timeline().length()) < 0;
    }

    private void drawSide(Comparison.Side side, Box area) {
        double unit = picture.unit;
        Timeline timeline = side.timeline();
        Flight flight = mode.flightOn(timeline);
        String name = picture.messages.get("solver." + side.setup().solver().name());
        TextStyle bold = picture.style(Typeface.BOLD, 21, picture.palette.text());
        picture.text(name, area.x(), area.y() + 14 * unit, bold);
        String count = picture.messages.get(
                "caption.count",
                LargeNumbers.abbreviated(flight.to().moves()),
                LargeNumbers.abbreviated(timeline.length()));
        if (tells) {
            picture.text(
                    count,
                    new Point(area.right(), area.y() + 14 * unit),
                    Shape.Align.RIGHT,
                    picture.style(Typeface.REGULAR, 16, picture.palette.muted())
                            .shrunkToFit(count, area.width() - bold.width(name) - 12 * unit));
        }

        Box table = area.below(area.bottom() - TABLE_HEIGHT * unit);
        Box bar = new Box(area.x(), table.y() - ChapterBar.HEIGHT * unit, area.width(), ChapterBar.HEIGHT * unit);
        double top = area.y() + 28 * unit;
        BoardGeometry geometry = BoardGeometry.withLane(
                mode.puzzle(),
                new Box(area.x(), top, area.width(), bar.y() - BasePainter.HEIGHT * unit - top),
                0.7 * Board.CLEARANCE * unit);
        TowerPainter towers = new TowerPainter(picture, geometry, TrayMarks.homeOnly(timeline, flight));
        towers.drawPegs();
        BasePainter base = new BasePainter(picture, geometry);
        base.draw(flight.landed() && flight.to().moves().equals(timeline.length()));
        base.drawGoal();
        if (!mode.player().isFast()
                && mode.player().moment().moves().equals(flight.to().moves())) {
            flight.to().trayMove().map(TrayMove::move).ifPresent(new TrailPainter(picture, geometry)::draw);
        }
        towers.drawTrays(flight);
        if (!tells) {
            return;
        }

        ChapterBar chapters =
                new ChapterBar(picture, timeline, mode.player().timeline().length(), bar);
        chapters.draw(flight.to().moves());
        if (parts(side)) {
            chapters.drawMarker(mode.comparison().sharedMoves());
        }
        drawTable(side, table);
    }

    /** The moves of each size. Those that are fewer than the textbook's are bold and green. */
    private void drawTable(Comparison.Side side, Box box) {
        double unit = picture.unit;
        picture.card(box, 8 * unit, picture.palette.panel(), picture.palette.border(), unit);
        TextStyle muted = picture.style(Typeface.REGULAR, 15, picture.palette.muted());
        double titles = box.y() + 19 * unit;
        double counts = box.y() + 45 * unit;
        picture.text(picture.messages.get("compare.size"), box.x() + 12 * unit, titles, muted);
        picture.text(picture.messages.get("compare.moves"), box.x() + 12 * unit, counts, muted);
        List<Column> columns = columns();
        double width = (box.width() - 68 * unit) / columns.size();
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            double x = box.x() + 64 * unit + (i + 0.5) * width;
            BigInteger moves = side.moves(column.smallest(), column.largest());
            BigInteger saved = mode.comparison()
                    .textbook()
                    .moves(column.smallest(), column.largest())
                    .subtract(moves);
            String text = LargeNumbers.abbreviated(moves);
            TextStyle style = saved.signum() > 0
                    ? picture.style(Typeface.BOLD, 22, picture.palette.good())
                    : picture.style(Typeface.REGULAR, 22, picture.palette.text());
            // In a number too long for its column, only the saving is worth reading.
            text = saved.signum() > 0 && style.width(text) > width ? "−" + saved : text;
            picture.centredText(column.title(), new Point(x, titles), muted.shrunkToFit(column.title(), 0.94 * width));
            picture.centredText(text, new Point(x, counts), style.shrunkToFit(text, 0.92 * width));
        }
    }

    /** A column for each size from the largest, with those in the middle together if there are many, and one for all. */
    private List<Column> columns() {
        int n = mode.puzzle().sizes();
        List<Column> columns = new ArrayList<>();
        int size = n;
        while (size >= 1) {
            int smallest = n > MAX_COLUMNS && columns.size() == 2 ? 2 : size;
            columns.add(new Column(smallest == size ? Integer.toString(size) : size + "–" + smallest, smallest, size));
            size = smallest - 1;
        }
        columns.add(new Column(picture.messages.get("compare.all"), 1, n));
        return columns;
    }
}
