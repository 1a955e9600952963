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

/** Draws the pegs and the trays, both those at rest and those in the air. */
final class TowerPainter {
    /**
     * The pegs are lowered to let a tall pile pass. Lowering them takes this fraction of the flight, and so does
     * raising them.
     */
    private static final double PEG_LOWERING_FRACTION = 0.12;

    /** Thin trays have no outline or number to keep them visible, so they are faded less. */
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

    /** Draws the pegs, then runs {@code drawBehindTrays}, and then draws the trays on top. */
    void draw(Flight flight, Optional<DraggedTrayPainter> dragged, Runnable drawBehindTrays) {
        Position before = flight.from().position();
        Position after = flight.to().position();
        Optional<CarriedPile> pile = flight.landed() ? Optional.empty() : CarriedPile.between(before, after);
        double progress = flight.progress();
        BoardGeometry lowered = pile.map(
                        carried -> geometry.withRoomForPile(carried.lifted().size()))
                .orElse(geometry);
        drawPegs(geometry.pegTop()
                + (lowered.pegTop() - geometry.pegTop())
                        * FlightPath.eased(Math.min(progress, 1 - progress) / PEG_LOWERING_FRACTION));
        drawBehindTrays.run();
        if (dragged.isPresent()) {
            drawResting(after.without(dragged.get().drag().tray()), tray -> 0);
            drawInAir(dragged.get().drag().tray(), dragged.get().centre());
        } else if (pile.isPresent()) {
            drawResting(pile.get().resting(), tray -> 0);
            drawPile(pile.get(), lowered, progress);
        } else {
            crossFade(before, after, progress);
        }
    }

    private void drawPegs(double top) {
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

    /**
     * Shows a change that is not the move of a single pile: trays fade out of their old places and into their new ones.
     */
    private void crossFade(Position before, Position after, double progress) {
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
        drawResting(
                progress < 0.5 ? before : after, tray -> staying.contains(tray) ? 0 : 1 - Math.abs(2 * progress - 1));
    }

    private void drawResting(Position position, ToDoubleFunction<Tray> fade) {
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
                drawNumbersBeside(peg, stacked);
            }
        }
    }

    /**
     * Writes sizes beside trays too thin to show their own: for the top tray, and for as many others as there is room
     * for.
     */
    private void drawNumbersBeside(Peg peg, List<Tray> stacked) {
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
                trays.drawLabel(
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

    /**
     * Draws a pile in flight. Trays that land in another order flip over on the way, so that none passes through
     * another.
     */
    private void drawPile(CarriedPile pile, BoardGeometry lowered, double progress) {
        Point bottom =
                lowered.flightPath(pile.move(), pile.resting(), picture.unit).at(progress);
        if (pile.lifted().size() == 1) {
            drawInAir(pile.lifted().get(0), bottom);
            return;
        }
        double flip = Math.cos(Math.PI * FlightPath.eased((progress - 0.3) / 0.4));
        for (int from = 0; from < pile.lifted().size(); from++) {
            Tray tray = pile.lifted().get(from);
            int to = pile.landed().indexOf(tray);
            Point centre = bottom.plus(0, -geometry.thickness() * ((from + to) + (from - to) * flip) / 2);
            boolean flips = pile.lifted().stream()
                    .anyMatch(other -> other.size() == tray.size()
                            && pile.lifted().indexOf(other) != pile.landed().indexOf(other));
            trays.draw(
                    tray,
                    Box.around(centre, geometry.width(tray), geometry.thickness() * (flips ? Math.abs(flip) : 1)),
                    0);
        }
    }

    private void drawInAir(Tray tray, Point centre) {
        trays.draw(tray, geometry.box(tray, centre), 0);
        if (!TrayPainter.isLabelled(geometry.thickness())) {
            double height = 20 * picture.unit;
            trays.drawChip(tray, centre.plus(0, -(geometry.thickness() + height) / 2 - 2 * picture.unit), height);
        }
    }
}
