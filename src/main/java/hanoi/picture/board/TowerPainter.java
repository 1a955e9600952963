package hanoi.picture.board;

import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Tray;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.timeline.play.Flight;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** The pegs and the trays: those at rest, and those in the air. */
final class TowerPainter {
    /** The part of a flight in which pegs sink for a tall piece, and again in which they rise. */
    private static final double SINKING = 0.12;

    /** Thin trays have no outline or number to be seen by, so they fade less. */
    private static final double THIN_FADE = 0.7;

    private final PictureBuilder picture;
    private final BoardGeometry geometry;
    private final CallHighlight highlight;
    private final TrayPainter trays;

    TowerPainter(PictureBuilder picture, BoardGeometry geometry, CallHighlight highlight) {
        this.picture = picture;
        this.geometry = geometry;
        this.highlight = highlight;
        trays = new TrayPainter(picture, geometry.puzzle().sizes());
    }

    /** {@code behind} draws what goes in front of the pegs but behind the trays. */
    void draw(Flight flight, Optional<DraggedTrayPainter> held, Runnable behind) {
        Position before = flight.from().position();
        Position after = flight.to().position();
        Optional<CarriedPile> carry = flight.landed() ? Optional.empty() : CarriedPile.between(before, after);
        double progress = flight.progress();
        BoardGeometry sunk =
                carry.map(piece -> geometry.clearing(piece.lifted().size())).orElse(geometry);
        pegs(geometry.pegTop()
                + (sunk.pegTop() - geometry.pegTop()) * FlightPath.eased(Math.min(progress, 1 - progress) / SINKING));
        behind.run();
        if (held.isPresent()) {
            resting(after.without(held.get().drag().tray()), tray -> 0);
            airborne(held.get().drag().tray(), held.get().centre());
        } else if (carry.isPresent()) {
            resting(carry.get().left(), tray -> 0);
            flying(carry.get(), sunk, progress);
        } else {
            dissolve(before, after, progress);
        }
    }

    private void pegs(double top) {
        double width = geometry.pegWidth();
        for (Peg peg : geometry.puzzle().start().pegs()) {
            picture.roundRect(
                    new Box(geometry.x(peg) - width / 2, top, width, Math.min(2 * width, geometry.floor() - top)),
                    width,
                    picture.palette.peg());
            picture.roundRect(
                    new Box(geometry.x(peg) - width / 2, top + width / 2, width, geometry.floor() - top - width / 2),
                    0,
                    picture.palette.peg());
        }
    }

    /** Where no one piece makes the change, the trays that change place fade out there and in here. */
    private void dissolve(Position before, Position after, double progress) {
        Set<Tray> staying = new HashSet<>();
        for (Peg peg : after.pegs()) {
            List<Tray> was = before.tower(peg).trays();
            List<Tray> is = after.tower(peg).trays();
            for (int level = 0;
                    level < Math.min(was.size(), is.size()) && was.get(level).equals(is.get(level));
                    level++) {
                staying.add(is.get(level));
            }
        }
        resting(progress < 0.5 ? before : after, tray -> staying.contains(tray) ? 0 : 1 - Math.abs(2 * progress - 1));
    }

    private void resting(Position position, ToDoubleFunction<Tray> fade) {
        for (Peg peg : position.pegs()) {
            List<Tray> stacked = position.tower(peg).trays();
            for (int level = 0; level < stacked.size(); level++) {
                Tray tray = stacked.get(level);
                trays.draw(
                        tray,
                        geometry.box(tray, geometry.slot(peg, level)),
                        Math.max(
                                highlight.fade(tray) * (TrayPainter.isLabelled(geometry.thickness()) ? 1 : THIN_FADE),
                                fade.applyAsDouble(tray)));
            }
            if (!TrayPainter.isLabelled(geometry.thickness())) {
                numberBeside(peg, stacked);
            }
        }
    }

    /** Trays too thin for a number are numbered like a ruler: the top one, and others as far as there is room. */
    private void numberBeside(Peg peg, List<Tray> stacked) {
        double size = 12 * picture.unit;
        int every = (int) Math.ceil(2.2 * size / geometry.thickness());
        for (int level = 0; level < stacked.size(); level++) {
            int above = stacked.size() - 1 - level;
            if (above == 0 || (level % every == 0 && above * geometry.thickness() > 1.2 * size)) {
                Tray tray = stacked.get(level);
                Point slot = geometry.slot(peg, level);
                Tray widestNear = stacked.get(above == 0 ? level : Math.max(0, level - every / 4));
                double x =
                        slot.x() + geometry.width(widestNear) / 2 + trays.labelWidth(tray, size) / 2 + 4 * picture.unit;
                trays.label(
                        tray,
                        new Point(
                                x,
                                above == 0
                                        ? slot.y() + geometry.thickness() / 2 - 0.7 * size
                                        : Math.min(slot.y(), geometry.floor() - 0.7 * size)),
                        size,
                        picture.palette.muted());
            }
        }
    }

    /** Trays that land in another order turn over on the way, like a card, so none passes through another. */
    private void flying(CarriedPile carry, BoardGeometry sunk, double progress) {
        Point bottom = sunk.arc(carry.move(), carry.left(), picture.unit).at(progress);
        if (carry.lifted().size() == 1) {
            airborne(carry.lifted().get(0), bottom);
            return;
        }
        double turned = Math.cos(Math.PI * FlightPath.eased((progress - 0.3) / 0.4));
        for (int from = 0; from < carry.lifted().size(); from++) {
            Tray tray = carry.lifted().get(from);
            int to = carry.landed().indexOf(tray);
            Point centre = bottom.plus(0, -geometry.thickness() * ((from + to) + (from - to) * turned) / 2);
            boolean turning = carry.lifted().stream()
                    .anyMatch(other -> other.size() == tray.size()
                            && carry.lifted().indexOf(other) != carry.landed().indexOf(other));
            trays.draw(
                    tray,
                    Box.around(centre, geometry.width(tray), geometry.thickness() * (turning ? Math.abs(turned) : 1)),
                    0);
        }
    }

    private void airborne(Tray tray, Point centre) {
        trays.draw(tray, geometry.box(tray, centre), 0);
        if (!TrayPainter.isLabelled(geometry.thickness())) {
            double height = 20 * picture.unit;
            trays.chip(tray, centre.plus(0, -(geometry.thickness() + height) / 2 - 2 * picture.unit), height);
        }
    }
}
