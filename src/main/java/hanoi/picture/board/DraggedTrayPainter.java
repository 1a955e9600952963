package hanoi.picture.board;

import hanoi.mode.DragState;
import hanoi.mode.InteractiveMode;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import java.util.List;

/** A tray in the user's hand or on its way out of it, and the signs that say which pegs would take it. */
record DraggedTrayPainter(PictureBuilder picture, BoardGeometry geometry, DragState.Drag drag, Position position) {
    /** The part of a refused tray's time that it spends on the way to the peg that refuses it. */
    private static final double OUTWARD = 0.35;

    Point centre() {
        Peg home = position.pegs().stream()
                .filter(peg -> position.tower(peg).trays().contains(drag.tray()))
                .findFirst()
                .orElseThrow();
        Point slot = geometry.slot(home, position.tower(home).trays().indexOf(drag.tray()));
        Point hand = drag.pointer().map(geometry::point).orElse(above(drag.source()));
        double progress = drag.progress();
        if (drag.isHeld()) {
            return slot.towards(hand, FlightPath.eased(progress));
        }
        Peg target = drag.target().orElseThrow();
        if (target.equals(home)) {
            return drag.pointer().isPresent()
                    ? hand.towards(slot, FlightPath.eased(progress))
                    : geometry.arc(hand, slot, picture.unit).at(progress);
        }
        if (drag.pointer().isPresent()) {
            return geometry.arc(hand, slot, picture.unit).at(progress);
        }
        return progress < OUTWARD
                ? hand.towards(above(target), FlightPath.eased(progress / OUTWARD))
                : geometry.arc(above(target), slot, picture.unit).at((progress - OUTWARD) / (1 - OUTWARD));
    }

    private Point above(Peg peg) {
        return new Point(geometry.x(peg), geometry.pegTop() - geometry.thickness() / 2 - 8 * picture.unit);
    }

    /** A tick and an outline where the tray may go, and a cross where it may not. */
    void drawSigns(InteractiveMode interactive, BasePainter base) {
        double unit = picture.unit;
        for (Peg peg : position.pegs()) {
            if (peg.equals(drag.source())) {
                continue;
            }
            boolean takes = interactive.violation(new Move(drag.source(), peg)).isEmpty();
            picture.verdictIcon(base.name(peg).plus(-34 * unit, 0), 14 * unit, takes);
            if (takes && !interactive.canTakeBuriedTrays()) {
                Box box = geometry.box(
                                drag.tray(),
                                geometry.slot(peg, position.tower(peg).height()))
                        .grown(-Math.min(3 * unit, geometry.thickness() / 4));
                picture.line(
                        2 * unit,
                        5 * unit,
                        picture.palette.good(),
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
