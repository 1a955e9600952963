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

/**
 * Works out where a tray is while the user drags it or has just let go, and marks the pegs that it may be dropped on.
 */
record DraggedTrayPainter(PictureBuilder picture, BoardGeometry geometry, DragState.Drag drag, Position position) {
    /** A tray sent to an illegal peg flies there and back. This is the fraction of that time spent on the way there. */
    private static final double OUTWARD_FRACTION = 0.35;

    Point centre() {
        Peg home = position.pegs().stream()
                .filter(peg -> position.tower(peg).trays().contains(drag.tray()))
                .findFirst()
                .orElseThrow();
        Point slot = geometry.slot(home, position.tower(home).trays().indexOf(drag.tray()));
        Point heldAt = drag.pointer().map(geometry::toPixels).orElse(above(drag.source()));
        double progress = drag.progress();
        if (drag.isHeld()) {
            return slot.towards(heldAt, FlightPath.eased(progress));
        }
        Peg target = drag.target().orElseThrow();
        if (target.equals(home)) {
            return drag.pointer().isPresent()
                    ? heldAt.towards(slot, FlightPath.eased(progress))
                    : geometry.flightPath(heldAt, slot, picture.unit).at(progress);
        }
        if (drag.pointer().isPresent()) {
            return geometry.flightPath(heldAt, slot, picture.unit).at(progress);
        }
        return progress < OUTWARD_FRACTION
                ? heldAt.towards(above(target), FlightPath.eased(progress / OUTWARD_FRACTION))
                : geometry.flightPath(above(target), slot, picture.unit)
                        .at((progress - OUTWARD_FRACTION) / (1 - OUTWARD_FRACTION));
    }

    private Point above(Peg peg) {
        return new Point(geometry.x(peg), geometry.pegTop() - geometry.thickness() / 2 - 8 * picture.unit);
    }

    /** Draws a tick and an outline where the tray may go, and a cross where it may not. */
    void drawDropTargets(InteractiveMode mode, BasePainter base) {
        double unit = picture.unit;
        for (Peg peg : position.pegs()) {
            if (peg.equals(drag.source())) {
                continue;
            }
            boolean legal = mode.violation(new Move(drag.source(), peg)).isEmpty();
            picture.verdictIcon(base.beside(peg, -1).plus(-14 * unit, 0), 14 * unit, legal);
            if (legal && !mode.canTakeBuriedTrays()) {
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
