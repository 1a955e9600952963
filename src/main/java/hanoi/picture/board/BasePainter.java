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
    private static final double MIN_NAME_SIZE = 12;

    /** The share of the distance between two pegs that a name may take. The rest is for the labels beside it. */
    private static final double NAME_SHARE = 0.42;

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
        Peg.firstPegs(rules.pegs()).forEach(peg -> picture.centredText(name(peg), nameCentre(peg), nameStyle()));
        if (!rules.linksAllPegs()) {
            rules.links().forEach(this::drawLink);
        }
    }

    private String name(Peg peg) {
        return nameStyle().clip(picture.messages.name(peg), NAME_SHARE * geometry.spacing() + 1);
    }

    /** All the names are of one size, at which the longest fits unless that would be too small to read. */
    private TextStyle nameStyle() {
        TextStyle style = picture.style(Typeface.BOLD, NAME_SIZE, picture.palette.text());
        for (Peg peg : geometry.puzzle().start().pegs()) {
            style = style.shrunkToFit(picture.messages.name(peg), NAME_SHARE * geometry.spacing());
        }
        return style.withSize(Math.max(style.size(), MIN_NAME_SIZE * picture.unit));
    }

    /** Labels each peg that is to hold a tower, with the tower's colour if it has one. */
    void drawGoal() {
        // The labels shrink where the pegs stand close, as in a comparison.
        double unit = Math.max(0.85 * picture.unit, Math.min(picture.unit, geometry.spacing() / 150));
        for (Peg peg : geometry.puzzle().goal().pegs()) {
            Tower tower = geometry.puzzle().goal().tower(peg);
            if (tower.isEmpty()) {
                continue;
            }
            Colour colour = tower.top().colour();
            boolean plain = colour == Colour.PLAIN;
            // Between pegs that stand close, a colour has room only for its symbol.
            boolean hasWord = plain || geometry.spacing() > 125 * unit;
            String text = hasWord ? picture.messages.get(plain ? "goal.peg" : "format.colour." + colour.id()) : "";
            Rgb fill = plain ? picture.palette.good() : picture.palette.tray(tower.top());
            TextStyle style = new TextStyle(Typeface.BOLD, 16 * unit, fill.textColour());
            double indent = (plain ? 11 : hasWord ? 27 : 19) * unit;
            Point left = beside(peg, 1);
            Box pill = new Box(left.x(), left.y() - 13 * unit, indent + style.width(text) + 11 * unit, 26 * unit);
            picture.roundRect(pill, pill.height(), fill);
            new TrayPainter(picture).drawColourSymbol(colour, left.plus(15 * unit, 0), 5 * unit, style.colour());
            picture.text(text, pill.x() + indent, left.y() - unit, style);
        }
    }

    /** Where a label begins on the left (−1) or the right (1) of a peg's name. */
    Point beside(Peg peg, int side) {
        return nameCentre(peg).plus(side * (nameStyle().width(name(peg)) / 2 + 9 * picture.unit), 0);
    }

    private Point nameCentre(Peg peg) {
        return new Point(geometry.x(peg), geometry.floor() + 32 * picture.unit);
    }

    /** A link between neighbours is an arrow between their poles. A longer one leaves by one edge and returns by the other. */
    private void drawLink(Move move) {
        double from = geometry.x(move.from());
        double to = geometry.x(move.to());
        if (Math.abs(move.to().index() - move.from().index()) == 1) {
            drawArrow((from + to) / 2, Math.signum(to - from));
        } else {
            double direction = Math.signum(from - to);
            drawArrow(from + direction * 0.42 * geometry.spacing(), direction);
            drawArrow(to - direction * 0.42 * geometry.spacing(), direction);
        }
    }

    private void drawArrow(double x, double direction) {
        double half = direction * 0.075 * geometry.spacing();
        double y = geometry.pegTop() + 0.12 * (geometry.floor() - geometry.pegTop());
        Point tail = new Point(x - half, y);
        Point tip = new Point(x + half, y);
        double thickness = 4 * picture.unit;
        picture.line(thickness, picture.palette.base(), tail, tip);
        picture.arrowhead(tail, tip, 11 * picture.unit, thickness, picture.palette.base());
    }
}
