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
 * Where the pegs stand, and where each tray lies, when a puzzle fills an area. The area's bottom edge is the floor.
 *
 * @param thickness of one tray
 * @param pegTop the height, as a y, that a tray must clear
 * @param headroom how many more trays than one could cross the lane on top of each other
 */
public record BoardGeometry(Puzzle puzzle, Box area, double thickness, double pegTop, double headroom) {
    /** Leaves a lane free above the pegs, {@code clearance} higher than a tray is thick. Few trays are fat trays. */
    static BoardGeometry withLane(Puzzle puzzle, Box area, double clearance) {
        double spacing = area.width() / puzzle.rules().pegs();
        double thickness = Math.min(spacing * 0.21, (area.height() - 1.25 * clearance) / (puzzle.disks() + 1.3));
        double tallest = Math.max(puzzle.disks() + 2, 5) * thickness;
        double highest = area.y() + thickness + clearance;
        double pegTop = Math.max(highest, area.bottom() - Math.max(tallest, spacing * 1.1));
        return new BoardGeometry(puzzle, area, thickness, pegTop, (pegTop - highest) / thickness);
    }

    /** Gives all the height to towers of at most {@code tallest} trays. */
    static BoardGeometry tight(Puzzle puzzle, Box area, int tallest) {
        double thickness = Math.min(area.width() / puzzle.rules().pegs() * 0.2, area.height() * 0.88 / tallest);
        return new BoardGeometry(puzzle, area, thickness, area.y(), 0);
    }

    /**
     * This rack with its pegs sunk far enough for a piece of {@code trays} trays to cross above them. What stays behind is
     * lower by as much, so there is always room.
     */
    public BoardGeometry clearing(int trays) {
        return new BoardGeometry(puzzle, area, thickness, pegTop + Math.max(0, trays - 1 - headroom) * thickness, 0);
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
        double smallest = Math.max(0.15, 1 / (1 + 0.45 * steps));
        double widest = spacing() * (puzzle.disks() > 20 ? 0.8 : 0.9);
        return widest * (smallest + (1 - smallest) * (tray.size() - 1) / steps);
    }

    /** The peg nearest to {@code point}. */
    public Peg pegAt(Point point) {
        return new Peg((int) Math.round(place(point).across()));
    }

    public int levelAt(Point point) {
        return (int) Math.floor((floor() - point.y()) / thickness);
    }

    /** The nearest place to {@code point} where a tray can be held. */
    public DragState.BoardPoint place(Point point) {
        double across = (point.x() - area.x()) / spacing() - 0.5;
        double margin = thickness / 2 / area.height();
        return new DragState.BoardPoint(
                Math.max(0, Math.min(puzzle.rules().pegs() - 1, across)),
                Math.max(margin, Math.min(1 - margin, (floor() - point.y()) / area.height())));
    }

    Point point(DragState.BoardPoint place) {
        return new Point(area.x() + (place.across() + 0.5) * spacing(), floor() - place.up() * area.height());
    }

    public Box box(Tray tray, Point centre) {
        return Box.around(centre, width(tray), thickness);
    }

    double pegWidth() {
        return spacing() * (puzzle.sizes() > 20 ? 0.026 : 0.042);
    }

    /** The way between two slots. A tray too thin for its number flies lower, to leave room for a tag above it. */
    FlightPath arc(Point from, Point to, double unit) {
        double clear = pegTop - thickness / 2;
        return new FlightPath(from, to, clear, clear - (TrayPainter.isLabelled(thickness) ? 27 : 14) * unit);
    }

    /** The way of whatever is in the air while the trays in {@code left} are not. */
    FlightPath arc(Move move, Position left, double unit) {
        return arc(
                slot(move.from(), left.tower(move.from()).height()),
                slot(move.to(), left.tower(move.to()).height()),
                unit);
    }
}
