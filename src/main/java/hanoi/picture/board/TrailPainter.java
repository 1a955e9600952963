package hanoi.picture.board;

import hanoi.model.Move;
import hanoi.model.Position;
import hanoi.model.Tower;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import java.util.List;

/** The way that a move takes, as a dashed arrow. It is in three pieces with small bounds, so that little is repainted. */
record TrailPainter(PictureBuilder picture, BoardGeometry geometry) {
    /** {@code left} is the position while the tray is in the air. */
    void draw(Move move, Position left) {
        draw(move, left, 2, picture.palette.accent().mixedWith(picture.palette.background(), 0.2));
    }

    /** A move that has not been made, drawn boldly. One that is at fault is crossed out. */
    void propose(Move move, Position position, boolean faulty) {
        Tower source = position.tower(move.from());
        Position left = source.isEmpty() ? position : position.without(source.top());
        if (!move.from().equals(move.to())) {
            draw(move, left, 4, faulty ? picture.palette.bad() : picture.palette.accent());
        }
        if (faulty) {
            FlightPath arc = geometry.arc(move, left, picture.unit);
            picture.verdictIcon(new Point((arc.from().x() + arc.to().x()) / 2, arc.lane()), 16 * picture.unit, false);
        }
    }

    private void draw(Move move, Position left, double thickness, Rgb colour) {
        double unit = picture.unit;
        FlightPath arc = geometry.arc(move, left, unit);
        List<Point> crossing = arc.crossing();
        Point tip = arc.to().plus(0, -geometry.thickness() / 2 - 4 * unit);
        Point above = crossing.get(crossing.size() - 1);
        for (List<Point> piece : List.of(List.of(crossing.get(0), arc.from()), crossing, List.of(above, tip))) {
            picture.line(thickness * unit, 3 * thickness * unit, colour, piece);
        }
        picture.arrowhead(tip.plus(0, -1), tip, (8 + 2 * thickness) * unit, 1.3 * thickness * unit, colour);
    }
}
