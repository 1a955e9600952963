package hanoi.picture.board;

import hanoi.mode.Mode;
import hanoi.model.Move;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import java.util.List;

/** Draws a move as an arrow from the top of one peg to the top of another. */
record TrailPainter(PictureBuilder picture, BoardGeometry geometry) {
    /** The move that is being made, or has just been. */
    void draw(Move move) {
        draw(move, 0, picture.palette.accent());
    }

    /** A move that has not been made is dashed, and crossed out if it is a mistake. */
    void draw(Mode.Suggestion suggestion) {
        Move move = suggestion.move();
        if (!move.from().equals(move.to())) {
            draw(move, 9 * picture.unit, suggestion.isMistake() ? picture.palette.bad() : picture.palette.accent());
        }
        if (suggestion.isMistake()) {
            picture.verdictIcon(
                    new Point((geometry.x(move.from()) + geometry.x(move.to())) / 2, top()), 16 * picture.unit, false);
        }
    }

    private double top() {
        return Math.max(geometry.area().y() + 10 * picture.unit, geometry.pegTop() - 56 * picture.unit);
    }

    private void draw(Move move, double dash, Rgb colour) {
        double unit = picture.unit;
        double y = geometry.pegTop() - 9 * unit;
        Point tip = new Point(geometry.x(move.to()), y);
        List<Point> arc = new FlightPath(new Point(geometry.x(move.from()), y), tip, y, top()).crossing();
        picture.line(3.6 * unit, dash, colour, arc);
        picture.arrowhead(arc.get(arc.size() - 3), tip, 12 * unit, 3.6 * unit, colour);
    }
}
