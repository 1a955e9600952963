package hanoi.picture.board;

import hanoi.model.Colour;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Puzzle;
import hanoi.model.Rules;
import hanoi.model.Tower;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;

/** Draws what is under the pegs: the base, their names, what each is to hold, and the links if not all are linked. */
record BasePainter(PictureBuilder picture, BoardGeometry geometry) {
    /** The height of the base and the names, in the picture's units. */
    static final double HEIGHT = 52;

    private static final double NAME_SIZE = 26;

    /** Whether a label under each peg can say what the goal is: every size of one colour, or nothing. */
    static boolean canLabelGoal(Puzzle puzzle) {
        return puzzle.goal().towers().stream()
                .allMatch(tower -> tower.isEmpty()
                        || (tower.height() == puzzle.sizes()
                                && tower.trays().stream()
                                        .allMatch(tray ->
                                                tray.colour() == tower.top().colour())));
    }

    void draw(boolean solved) {
        double unit = picture.unit;
        picture.roundRect(
                new Box(geometry.area().x(), geometry.floor(), geometry.area().width(), 10 * unit),
                5 * unit,
                solved ? picture.palette.good() : picture.palette.base());
        Rules rules = geometry.puzzle().rules();
        for (Peg peg : Peg.firstPegs(rules.pegs())) {
            picture.centredText(
                    peg.toString(), nameCentre(peg), picture.style(Typeface.BOLD, NAME_SIZE, picture.palette.text()));
        }
        if (!rules.linksAllPegs()) {
            rules.links().forEach(this::drawLink);
        }
    }

    /** Labels each peg that is to hold a tower, with the tower's colour if it has one. */
    void drawGoal() {
        double unit = picture.unit;
        for (Peg peg : geometry.puzzle().goal().pegs()) {
            Tower tower = geometry.puzzle().goal().tower(peg);
            if (tower.isEmpty()) {
                continue;
            }
            Colour colour = tower.top().colour();
            boolean plain = colour == Colour.PLAIN;
            String text = picture.messages.get(plain ? "goal.peg" : "format.colour." + colour.id());
            Rgb fill = plain ? picture.palette.good() : picture.palette.tray(tower.top());
            TextStyle style = picture.style(Typeface.BOLD, 16, fill.textColour());
            double indent = (plain ? 11 : 27) * unit;
            Point left = beside(peg, 1);
            Box pill = new Box(left.x(), left.y() - 13 * unit, indent + style.width(text) + 11 * unit, 26 * unit);
            picture.roundRect(pill, pill.height(), fill);
            new TrayPainter(picture).drawColourSymbol(colour, left.plus(15 * unit, 0), 5 * unit, style.colour());
            picture.text(text, pill.x() + indent, left.y() - unit, style);
        }
    }

    /** Where a label begins on the left (−1) or the right (1) of a peg's name. */
    Point beside(Peg peg, int side) {
        return nameCentre(peg).plus(side * 19 * picture.unit, 0);
    }

    private Point nameCentre(Peg peg) {
        return new Point(geometry.x(peg), geometry.floor() + 32 * picture.unit);
    }

    private void drawLink(Move move) {
        Point tail = nameCentre(move.from()).towards(nameCentre(move.to()), 0.4);
        Point tip = nameCentre(move.from()).towards(nameCentre(move.to()), 0.6);
        double thickness = 3 * picture.unit;
        picture.line(thickness, picture.palette.base(), tail, tip);
        picture.arrowhead(tail, tip, 9 * picture.unit, thickness, picture.palette.base());
    }
}
