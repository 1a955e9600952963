package hanoi.picture.board;

import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Tray;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.support.Message;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Draws the {@link TrayMarks} that stand beside or on the trays: ticks, brackets, and the sign of a turn-over. */
record MarkPainter(PictureBuilder picture, BoardGeometry geometry, TrayMarks marks) {
    /** The marks of the trays that rest on the pegs in {@code position}. */
    void draw(Position position) {
        for (Peg peg : position.pegs()) {
            List<Tray> tower = position.tower(peg).trays();
            drawTicks(peg, tower);
            extent(peg, tower, marks.parked()).ifPresent(box -> drawParked(box, topOf(peg, tower)));
            extent(peg, tower, marks.turned())
                    .ifPresent(box -> drawTurned(box, topOf(peg, tower), tower.get(tower.size() - 1)));
            if (!TrayPainter.isLabelled(geometry.thickness()) && marks.turned().isEmpty()) {
                extent(peg, tower, marks.outlined()).ifPresent(box -> drawBracket(box, -1, picture.palette.text()));
            }
        }
    }

    /** A tick on each tray that is home. Trays too thin for one share a tick. */
    private void drawTicks(Peg peg, List<Tray> tower) {
        double radius = Math.min(12 * picture.unit, geometry.thickness() * 0.34);
        if (!TrayPainter.isLabelled(geometry.thickness())) {
            extent(peg, tower, marks.home())
                    .ifPresent(box -> drawTick(
                            new Point(
                                    box.x() - 10 * picture.unit,
                                    Math.min(box.centre().y(), geometry.floor() - 8 * picture.unit)),
                            7 * picture.unit));
            return;
        }
        for (int level = 0; level < tower.size(); level++) {
            if (marks.home().contains(tower.get(level))) {
                Box box = geometry.box(tower.get(level), geometry.slot(peg, level));
                // A narrow tray has room only for its number, so its tick stands beside it or on its corner.
                double reach =
                        new TrayPainter(picture).labelWidth(tower.get(level), 0.6 * box.height()) / 2 + 3.4 * radius;
                boolean roomBeside = box.width() / 2 + 2.5 * radius < geometry.spacing() / 2;
                Point place = box.width() / 2 > reach
                        ? new Point(box.right() - 1.8 * radius, box.centre().y())
                        : roomBeside
                                ? new Point(
                                        box.right() + 1.3 * radius, box.centre().y())
                                : new Point(box.right() - 0.6 * radius, box.y() + radius);
                drawTick(place, radius);
            }
        }
    }

    private void drawTick(Point centre, double radius) {
        picture.dot(centre, 1.14 * radius, picture.palette.background());
        picture.verdictIcon(centre, radius, true);
    }

    private void drawParked(Box trays, double top) {
        double x = drawBracket(trays, 1, picture.palette.muted());
        drawLabel(Message.of("marks.parked"), new Point(x, top), picture.palette.muted(), 1);
    }

    /** Two arrows, one up and one down, beside the trays that have changed places. */
    private void drawTurned(Box trays, double top, Tray topmost) {
        double unit = picture.unit;
        double half = Math.max(8 * unit, Math.min(24 * unit, trays.height() * 0.32));
        Point centre =
                new Point(trays.x() - 12 * unit, Math.min(trays.centre().y(), geometry.floor() - half - 2 * unit));
        for (int way : new int[] {-1, 1}) {
            Point tail = centre.plus(4.5 * way * unit, -way * half);
            Point tip = centre.plus(4.5 * way * unit, way * half);
            picture.line(2.4 * unit, picture.palette.accent(), tail, tip);
            picture.arrowhead(tail, tip, 5 * unit, 2.4 * unit, picture.palette.accent());
        }
        Message label = marks.turned().contains(topmost)
                ? Message.of(marks.turnedBack() ? "marks.turned-back" : "marks.turned")
                : Message.of(
                        marks.turnedBack() ? "marks.size-turned-back" : "marks.size-turned",
                        marks.turned().iterator().next().size());
        drawLabel(label, new Point(centre.x() - 8 * unit, top), picture.palette.accent(), -1);
    }

    /** A word above a tower, between its peg and {@code outer} on the left (−1) or the right (1). */
    private void drawLabel(Message label, Point outer, Rgb colour, int side) {
        String text = picture.messages.get(label);
        double pegX = geometry.x(geometry.pegAt(outer.plus(-side * geometry.spacing() / 4, 0)));
        double room = geometry.spacing() / 2 - 7 * picture.unit;
        TextStyle full = picture.style(Typeface.BOLD, 16, colour);
        // On a board as narrow as a phone, one line would be too small to read.
        List<String> lines = full.wrap(text, room / 0.7, 3);
        String widest = Collections.max(lines, Comparator.comparingDouble(full::width));
        TextStyle style = full.shrunkToFit(widest, room);
        double reach = Math.max(Math.abs(outer.x() - pegX), style.width(widest) + 26 * picture.unit);
        for (int i = 0; i < lines.size(); i++) {
            double y = outer.y() - 14 * picture.unit - (lines.size() - 1 - i) * 1.3 * style.size();
            picture.text(
                    lines.get(i),
                    new Point(pegX + side * Math.min(reach, geometry.spacing() / 2), y),
                    side > 0 ? Shape.Align.RIGHT : Shape.Align.LEFT,
                    style);
        }
    }

    /** Draws a bracket on the left (−1) or the right (1) of {@code trays}, and gives its x. */
    private double drawBracket(Box trays, int side, Rgb colour) {
        double unit = picture.unit;
        double x = trays.centre().x() + side * (trays.width() / 2 + 12 * unit);
        double top = trays.y() + unit;
        double bottom = trays.bottom() - 2 * unit;
        picture.line(
                2 * unit,
                colour,
                new Point(x - side * 7 * unit, top),
                new Point(x, top),
                new Point(x, bottom),
                new Point(x - side * 7 * unit, bottom));
        return x;
    }

    private double topOf(Peg peg, List<Tray> tower) {
        return geometry.slot(peg, tower.size() - 1).y() - geometry.thickness() / 2;
    }

    /** The box round those of {@code trays} that lie in {@code tower}. */
    private Optional<Box> extent(Peg peg, List<Tray> tower, Set<Tray> trays) {
        return IntStream.range(0, tower.size())
                .filter(level -> trays.contains(tower.get(level)))
                .mapToObj(level -> geometry.box(tower.get(level), geometry.slot(peg, level)))
                .reduce(Box::union);
    }
}
