package hanoi.picture;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Tower;
import hanoi.model.Tray;
import hanoi.timeline.Flight;
import hanoi.timeline.Turn;
import java.util.List;
import java.util.Optional;

/** The pegs and the trays: those at rest, and the one in the air with the way it takes. */
final class Towers {
    private final Sheet sheet;
    private final Rack rack;
    private final Trays trays;

    Towers(Sheet sheet, Rack rack) {
        this.sheet = sheet;
        this.rack = rack;
        trays = new Trays(sheet, rack.puzzle().sizes());
    }

    void draw(Flight flight, boolean withTrail) {
        Position position = flight.to().position();
        Optional<Turn> turn = flight.to().turn();
        position.pegs().forEach(this::peg);
        if (withTrail) {
            turn.ifPresent(made -> trail(arc(made.move(), position)));
        }
        Optional<Turn> airborne = turn.filter(made -> !flight.landed());
        for (Peg peg : position.pegs()) {
            boolean awaited = airborne.isPresent() && airborne.get().move().to().equals(peg);
            tower(peg, awaited ? position.tower(peg).pop() : position.tower(peg));
        }
        airborne.ifPresent(
                made -> flying(made.tray(), arc(made.move(), position).at(flight.progress())));
    }

    private void peg(Peg peg) {
        double width = rack.pegWidth();
        sheet.slab(new Box(rack.x(peg) - width / 2, rack.pegTop(), width, 2 * width), width, sheet.palette.peg());
        sheet.slab(
                new Box(rack.x(peg) - width / 2, rack.pegTop() + width, width, rack.floor() - rack.pegTop() - width),
                0,
                sheet.palette.peg());
    }

    private void tower(Peg peg, Tower tower) {
        List<Tray> stacked = tower.trays();
        for (int level = 0; level < stacked.size(); level++) {
            trays.draw(stacked.get(level), rack.box(stacked.get(level), rack.slot(peg, level)), 0);
        }
        if (!Trays.isLabelled(rack.thickness())) {
            numberBeside(peg, stacked);
        }
    }

    /** Trays too thin for a number are numbered like a ruler: the top one, and others as far as there is room. */
    private void numberBeside(Peg peg, List<Tray> stacked) {
        double size = 12 * sheet.unit;
        int every = (int) Math.ceil(2.2 * size / rack.thickness());
        for (int level = 0; level < stacked.size(); level++) {
            int above = stacked.size() - 1 - level;
            if (above == 0 || (level % every == 0 && above * rack.thickness() > 1.2 * size)) {
                Tray tray = stacked.get(level);
                Point slot = rack.slot(peg, level);
                Tray widestNear = stacked.get(Math.max(0, level - every / 4));
                double x = slot.x() + rack.width(widestNear) / 2 + trays.labelWidth(tray, size) / 2 + 4 * sheet.unit;
                trays.label(
                        tray, new Point(x, Math.min(slot.y(), rack.floor() - 0.7 * size)), size, sheet.palette.muted());
            }
        }
    }

    private void flying(Tray tray, Point centre) {
        Box box = rack.box(tray, centre);
        trays.draw(tray, box, 0);
        if (!Trays.isLabelled(rack.thickness())) {
            double height = 20 * sheet.unit;
            trays.chip(tray, centre.plus(0, -(rack.thickness() + height) / 2 - 2 * sheet.unit), height);
        }
    }

    /** The way of the move that led to {@code after}. */
    private Arc arc(Move move, Position after) {
        return rack.arc(
                rack.slot(move.from(), after.tower(move.from()).height()),
                rack.slot(move.to(), after.tower(move.to()).height() - 1),
                sheet.unit);
    }

    /** In three pieces, each with small bounds, so that a new trail repaints little of the board. */
    private void trail(Arc arc) {
        double unit = sheet.unit;
        Ink ink = sheet.palette.accent().towards(sheet.palette.paper(), 0.2);
        List<Point> crossing = arc.crossing();
        Point tip = arc.to().plus(0, -rack.thickness() / 2 - 4 * unit);
        Point above = crossing.get(crossing.size() - 1);
        for (List<Point> piece : List.of(List.of(crossing.get(0), arc.from()), crossing, List.of(above, tip))) {
            sheet.line(2 * unit, 6 * unit, ink, piece);
        }
        sheet.arrowhead(tip.plus(0, -1), tip, 12 * unit, 2.6 * unit, ink);
    }
}
