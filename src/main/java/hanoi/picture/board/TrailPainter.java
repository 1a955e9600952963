package hanoi.picture.board;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Tower;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import java.util.List;

/**
 * Draws the path of a move as a dashed arrow. The arrow is three lines with small bounding boxes, so that little of the
 * screen is repainted when it changes.
 */
record TrailPainter(PictureBuilder picture, BoardGeometry geometry) {
    /** Draws the path of a move that is being made. {@code resting} holds the trays that stay on the pegs. */
    void draw(Move move, Position resting) {
        draw(move, resting, 2, picture.palette.accent().mixedWith(picture.palette.background(), 0.2));
    }

    /** Draws a move that has not been made as a bold arrow, which is crossed out if the move is {@code faulty}. */
    void drawProposed(Move move, Position position, boolean faulty) {
        Tower source = position.tower(move.from());
        Position resting = source.isEmpty() ? position : position.without(source.top());
        if (!move.from().equals(move.to())) {
            draw(move, resting, 4, faulty ? picture.palette.bad() : picture.palette.accent());
        }
        if (faulty) {
            FlightPath path = geometry.flightPath(move, resting, picture.unit);
            picture.verdictIcon(
                    new Point((path.from().x() + path.to().x()) / 2, path.lane()), 16 * picture.unit, false);
        }
    }

    private void draw(Move move, Position resting, double thickness, Rgb colour) {
        double unit = picture.unit;
        FlightPath path = geometry.flightPath(move, resting, unit);
        List<Point> crossing = path.crossing();
        Point tip = path.to().plus(0, -geometry.thickness() / 2 - 4 * unit);
        Point above = crossing.get(crossing.size() - 1);
        for (List<Point> piece : List.of(List.of(crossing.get(0), path.from()), crossing, List.of(above, tip))) {
            picture.line(thickness * unit, 3 * thickness * unit, colour, piece);
        }
        picture.arrowhead(tip.plus(0, -1), tip, (8 + 2 * thickness) * unit, 1.3 * thickness * unit, colour);
    }
}
