package hanoi.picture;

import hanoi.lesson.Hand;
import hanoi.lesson.Handwork;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import java.util.List;

/** A tray in the user's hand or on its way out of it, and the signs that say which pegs would take it. */
record HeldTray(Sheet sheet, Rack rack, Hand.Grip grip, Position position) {
    /** The part of a refused tray's time that it spends on the way to the peg that refuses it. */
    private static final double OUTWARD = 0.35;

    Point centre() {
        Peg home = position.pegs().stream()
                .filter(peg -> position.tower(peg).trays().contains(grip.tray()))
                .findFirst()
                .orElseThrow();
        Point slot = rack.slot(home, position.tower(home).trays().indexOf(grip.tray()));
        Point hand = grip.pointer().map(rack::point).orElse(above(grip.source()));
        double progress = grip.progress();
        if (grip.isHeld()) {
            return slot.towards(hand, Arc.eased(progress));
        }
        Peg target = grip.target().orElseThrow();
        if (target.equals(home)) {
            return grip.pointer().isPresent()
                    ? hand.towards(slot, Arc.eased(progress))
                    : rack.arc(hand, slot, sheet.unit).at(progress);
        }
        if (grip.pointer().isPresent()) {
            return rack.arc(hand, slot, sheet.unit).at(progress);
        }
        return progress < OUTWARD
                ? hand.towards(above(target), Arc.eased(progress / OUTWARD))
                : rack.arc(above(target), slot, sheet.unit).at((progress - OUTWARD) / (1 - OUTWARD));
    }

    private Point above(Peg peg) {
        return new Point(rack.x(peg), rack.pegTop() - rack.thickness() / 2 - 8 * sheet.unit);
    }

    /** A tick and an outline where the tray may go, and a cross where it may not. */
    void drawSigns(Handwork work, Stand stand) {
        double unit = sheet.unit;
        for (Peg peg : position.pegs()) {
            if (peg.equals(grip.source())) {
                continue;
            }
            boolean takes = work.refusal(new Move(grip.source(), peg)).isEmpty();
            sheet.sign(stand.name(peg).plus(-34 * unit, 0), 14 * unit, takes);
            if (takes && !work.reachesUnder()) {
                Box box = rack.box(
                                grip.tray(), rack.slot(peg, position.tower(peg).height()))
                        .grown(-Math.min(3 * unit, rack.thickness() / 4));
                sheet.line(
                        2 * unit,
                        5 * unit,
                        sheet.palette.good(),
                        List.of(
                                new Point(box.x(), box.y()),
                                new Point(box.right(), box.y()),
                                new Point(box.right(), box.bottom()),
                                new Point(box.x(), box.bottom()),
                                new Point(box.x(), box.y())));
            }
        }
    }
}
