package hanoi.picture.board;

import hanoi.mode.DragState;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Tray;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.Point;

/**
 * Works out where the pegs and trays are drawn when a puzzle fills an area. The trays rest on the area's bottom edge,
 * called the floor, and cross between pegs in the free space above them, called the lane.
 *
 * @param thickness the height of one tray
 * @param pegTop the y of the top of the pegs, which a moving tray must rise above
 */
public record BoardGeometry(Puzzle puzzle, Box area, double thickness, double pegTop) {
    /** A layout whose pegs reach up to a lane one tray plus {@code clearance} high. The fewer the trays, the thicker. */
    static BoardGeometry withLane(Puzzle puzzle, Box area, double clearance) {
        double spacing = area.width() / puzzle.rules().pegs();
        double thickness = Math.min(
                spacing * Math.min(0.4, 0.7 * smallestShare(puzzle)),
                (area.height() - 1.8 * clearance) / (puzzle.disks() + 1.4));
        return new BoardGeometry(puzzle, area, thickness, area.y() + Math.max(thickness + clearance, 1.7 * clearance));
    }

    /** A layout with no lane, which gives all the height to towers of at most {@code tallest} trays. */
    static BoardGeometry withoutLane(Puzzle puzzle, Box area, int tallest) {
        double thickness = Math.min(area.width() / puzzle.rules().pegs() * 0.36, area.height() * 0.88 / tallest);
        return new BoardGeometry(puzzle, area, thickness, area.y());
    }

    /**
     * The layout in which a pile of {@code trays} trays flies. A pile is too tall for the lane, so it crosses in front of
     * the pegs. It still clears the towers left behind, because they are shorter by as many trays.
     */
    public BoardGeometry withRoomForPile(int trays) {
        return new BoardGeometry(puzzle, area, thickness, pegTop + (trays - 1) * thickness);
    }

    public double spacing() {
        return area.width() / puzzle.rules().pegs();
    }

    public double floor() {
        return area.bottom();
    }

    public double x(Peg peg) {
        return area.x() + (peg.index() + 0.5) * spacing();
    }

    /** The centre of the tray that has {@code level} others under it. */
    public Point slot(Peg peg, int level) {
        return new Point(x(peg), floor() - (level + 0.5) * thickness);
    }

    public double width(Tray tray) {
        int steps = puzzle.sizes() - 1;
        if (steps == 0) {
            return spacing() * 0.68;
        }
        double smallest = smallestShare(puzzle);
        double widest = spacing() * (puzzle.disks() > 20 ? 0.76 : 0.86);
        return widest * (smallest + (1 - smallest) * (tray.size() - 1) / steps);
    }

    /** The peg nearest to {@code point}. */
    public Peg pegAt(Point point) {
        return new Peg((int) Math.round(toBoardPoint(point).across()));
    }

    public int levelAt(Point point) {
        return (int) Math.floor((floor() - point.y()) / thickness);
    }

    /**
     * The nearest place to {@code point} where a dragged tray can be, in coordinates that do not depend on the board's
     * size.
     */
    public DragState.BoardPoint toBoardPoint(Point point) {
        double across = (point.x() - area.x()) / spacing() - 0.5;
        double margin = thickness / 2 / area.height();
        return new DragState.BoardPoint(
                Math.max(0, Math.min(puzzle.rules().pegs() - 1, across)),
                Math.max(margin, Math.min(1 - margin, (floor() - point.y()) / area.height())));
    }

    Point toPixels(DragState.BoardPoint place) {
        return new Point(area.x() + (place.across() + 0.5) * spacing(), floor() - place.up() * area.height());
    }

    public Box box(Tray tray, Point centre) {
        return Box.around(centre, width(tray), thickness);
    }

    double pegWidth() {
        return spacing() * (puzzle.sizes() > 20 ? 0.026 : 0.038);
    }

    /**
     * The flight path between two points. A tray too thin to show its number flies lower, to leave room for a label
     * above it.
     */
    FlightPath flightPath(Point from, Point to, double unit) {
        double clear = pegTop - thickness / 2;
        return new FlightPath(from, to, clear, clear - (TrayPainter.isLabelled(thickness) ? 27 : 14) * unit);
    }

    /** The flight path for {@code move}, where {@code resting} holds the trays that stay on the pegs. */
    FlightPath flightPath(Move move, Position resting, double unit) {
        return flightPath(
                slot(move.from(), resting.tower(move.from()).height()),
                slot(move.to(), resting.tower(move.to()).height()),
                unit);
    }

    /** The width of the smallest tray, as a share of the largest's. */
    private static double smallestShare(Puzzle puzzle) {
        return Math.max(0.15, 1 / (1 + 0.45 * (puzzle.sizes() - 1)));
    }
}
