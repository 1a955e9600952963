package hanoi.picture;

import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Tower;
import hanoi.model.Tray;
import java.util.List;

/** A position drawn small, with its pegs named. */
final class Miniature {
    private Miniature() {}

    static void draw(Sheet sheet, Puzzle puzzle, Position position, Box box) {
        double names = 17 * sheet.unit;
        int tallest = position.towers().stream().mapToInt(Tower::height).max().orElseThrow();
        Rack rack = Rack.tight(puzzle, new Box(box.x(), box.y(), box.width(), box.height() - names), tallest);
        Trays trays = new Trays(sheet, puzzle.sizes());
        Type type = sheet.type(Face.BOLD, 12, sheet.palette.muted());
        for (Peg peg : position.pegs()) {
            double pegWidth = 2.6 * sheet.unit;
            sheet.slab(
                    new Box(
                            rack.x(peg) - pegWidth / 2,
                            rack.pegTop(),
                            pegWidth,
                            rack.area().height()),
                    pegWidth,
                    sheet.palette.peg());
            List<Tray> tower = position.tower(peg).trays();
            for (int level = 0; level < tower.size(); level++) {
                Tray tray = tower.get(level);
                Box slab = rack.box(tray, rack.slot(peg, level));
                trays.plain(slab, trays.ink(tray));
                if (slab.height() >= 7) {
                    trays.mark(
                            tray.colour(),
                            slab.centre(),
                            slab.height() * 0.26,
                            trays.ink(tray).lettering());
                }
            }
            Point name = new Point(rack.x(peg), box.bottom() - names * 0.3);
            sheet.centred(peg.toString(), name, type);
            if (rack.thickness() < 7
                    && tower.stream().map(Tray::colour).distinct().count() == 1) {
                trays.mark(tower.get(0).colour(), name.plus(12 * sheet.unit, 0), 3.4 * sheet.unit, type.ink());
            }
        }
        sheet.slab(new Box(box.x(), rack.floor(), box.width(), 1.6 * sheet.unit), sheet.unit, sheet.palette.peg());
    }
}
