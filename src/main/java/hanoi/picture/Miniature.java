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

    /** On a card with a title, which is green if {@code good}. */
    static void card(Sheet sheet, Box box, String title, boolean good, Puzzle puzzle, Position position) {
        double unit = sheet.unit;
        Palette palette = sheet.palette;
        sheet.card(box, 8 * unit, palette.panel(), good ? palette.good() : palette.border(), (good ? 2 : 1) * unit);
        sheet.text(
                title,
                box.x() + 12 * unit,
                box.y() + 15 * unit,
                sheet.type(Face.BOLD, 12, good ? palette.good() : palette.muted()));
        draw(
                sheet,
                puzzle,
                position,
                new Box(box.x() + 10 * unit, box.y() + 26 * unit, box.width() - 20 * unit, box.height() - 32 * unit),
                position.towers().stream().mapToInt(Tower::height).max().orElseThrow());
    }

    /** With room for a tower of {@code tallest} trays. */
    static void draw(Sheet sheet, Puzzle puzzle, Position position, Box box, int tallest) {
        double names = 17 * sheet.unit;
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
                trays.draw(tray, slab, 0);
                if (slab.height() >= 7 && !Trays.isLabelled(slab.height())) {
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
                    && puzzle.colours() > 1
                    && tower.stream().map(Tray::colour).distinct().count() == 1) {
                trays.mark(tower.get(0).colour(), name.plus(12 * sheet.unit, 0), 3.4 * sheet.unit, type.ink());
            }
        }
        sheet.slab(new Box(box.x(), rack.floor(), box.width(), 1.6 * sheet.unit), sheet.unit, sheet.palette.peg());
    }
}
