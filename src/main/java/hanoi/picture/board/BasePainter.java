package hanoi.picture.board;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Rules;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Typeface;

/**
 * Draws the base under the pegs and the pegs' names. If the rules do not link all pegs, arrows show the allowed moves.
 */
record BasePainter(PictureBuilder picture, BoardGeometry geometry) {
    void draw(boolean solved) {
        double unit = picture.unit;
        picture.roundRect(
                new Box(geometry.area().x(), geometry.floor(), geometry.area().width(), 12 * unit),
                6 * unit,
                solved ? picture.palette.good() : picture.palette.base());
        Rules rules = geometry.puzzle().rules();
        for (Peg peg : Peg.firstPegs(rules.pegs())) {
            picture.centredText(
                    peg.toString(), nameCentre(peg), picture.style(Typeface.BOLD, 28, picture.palette.text()));
        }
        if (!rules.linksAllPegs()) {
            rules.links().forEach(this::drawLink);
        }
    }

    /** Where a peg's name is centred. */
    Point nameCentre(Peg peg) {
        return new Point(geometry.x(peg), geometry.floor() + 35 * picture.unit);
    }

    private void drawLink(Move move) {
        Point tail = nameCentre(move.from()).towards(nameCentre(move.to()), 0.38);
        Point tip = nameCentre(move.from()).towards(nameCentre(move.to()), 0.62);
        double thickness = 3 * picture.unit;
        picture.line(thickness, picture.palette.base(), tail, tip);
        picture.arrowhead(tail, tip, 9 * picture.unit, thickness, picture.palette.base());
    }
}
