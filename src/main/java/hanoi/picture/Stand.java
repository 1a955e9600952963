package hanoi.picture;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Rules;

/** The base that the pegs stand on, their names, and the links between them where not all are joined. */
record Stand(Sheet sheet, Rack rack) {
    void draw(boolean solved) {
        double unit = sheet.unit;
        sheet.slab(
                new Box(rack.area().x(), rack.floor(), rack.area().width(), 12 * unit),
                6 * unit,
                solved ? sheet.palette.good() : sheet.palette.base());
        Rules rules = rack.puzzle().rules();
        for (Peg peg : Peg.row(rules.pegs())) {
            sheet.centred(peg.toString(), name(peg), sheet.type(Face.BOLD, 28, sheet.palette.text()));
        }
        if (!rules.joinsAllPegs()) {
            rules.links().forEach(this::link);
        }
    }

    /** Where a peg's name is centred. */
    Point name(Peg peg) {
        return new Point(rack.x(peg), rack.floor() + 35 * sheet.unit);
    }

    private void link(Move move) {
        Point tail = name(move.from()).towards(name(move.to()), 0.38);
        Point tip = name(move.from()).towards(name(move.to()), 0.62);
        double thickness = 3 * sheet.unit;
        sheet.line(thickness, sheet.palette.base(), tail, tip);
        sheet.arrowhead(tail, tip, 9 * sheet.unit, thickness, sheet.palette.base());
    }
}
