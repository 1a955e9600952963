package hanoi.picture.board;

import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Tray;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.timeline.play.Flight;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Draws the pegs and the trays, both those at rest and those in the air. */
final class TowerPainter {
    private final PictureBuilder picture;
    private final BoardGeometry geometry;
    private final TrayMarks marks;
    private final TrayPainter trays;

    TowerPainter(PictureBuilder picture, BoardGeometry geometry, TrayMarks marks) {
        this.picture = picture;
        this.geometry = geometry;
        this.marks = marks;
        trays = new TrayPainter(picture);
    }

    void drawPegs() {
        double width = geometry.pegWidth();
        for (Peg peg : geometry.puzzle().start().pegs()) {
            // It reaches into the base, which hides its round foot.
            Box pole = new Box(
                    geometry.x(peg) - width / 2,
                    geometry.pegTop(),
                    width,
                    geometry.floor() - geometry.pegTop() + width / 2);
            picture.roundRect(pole, width, picture.palette.peg());
        }
    }

    void drawTrays(Flight flight) {
        Position before = flight.from().position();
        Position after = flight.to().position();
        if (flight.landed() || before.equals(after)) {
            drawResting(after);
            return;
        }
        Optional<CarriedPile> pile = CarriedPile.between(before, after);
        if (pile.isPresent()) {
            drawResting(pile.get().resting());
            drawPile(pile.get(), flight.progress());
        } else {
            drawJump(before, after, flight.progress());
        }
    }

    /** Draws {@code position} with {@code held} in the user's hand. */
    void drawTrays(Position position, Tray held, Point centre) {
        drawResting(position.without(held));
        drawInAir(held, centre);
    }

    private void drawResting(Position position) {
        for (Peg peg : position.pegs()) {
            List<Tray> tower = position.tower(peg).trays();
            drawStacked(tower, level -> geometry.box(tower.get(level), geometry.slot(peg, level)));
            if (!TrayPainter.isLabelled(geometry.thickness()) && tower.stream().noneMatch(marks.parked()::contains)) {
                drawNumbersBeside(peg, tower);
            }
        }
        new MarkPainter(picture, geometry, marks).draw(position);
    }

    private void drawStacked(List<Tray> tower, IntFunction<Box> boxAt) {
        trays.drawTower(tower, level -> {
            Box box = boxAt.apply(level);
            return marks.outlined().contains(tower.get(level)) && TrayPainter.isLabelled(box.height() * 0.85)
                    ? trays.drawOutline(box)
                    : box;
        });
    }

    /** Shows a change that is not the move of one pile: trays shrink away from their old places and grow in their new. */
    private void drawJump(Position before, Position after, double progress) {
        for (Peg peg : after.pegs()) {
            List<Tray> was = before.tower(peg).trays();
            List<Tray> is = after.tower(peg).trays();
            int staying = (int) IntStream.range(0, Math.min(was.size(), is.size()))
                    .takeWhile(level -> was.get(level).equals(is.get(level)))
                    .count();
            List<Tray> tower = progress < 0.5 ? was : is;
            trays.drawTower(
                    tower,
                    level -> Box.around(
                            geometry.slot(peg, level),
                            geometry.width(tower.get(level)) * (level < staying ? 1 : Math.abs(2 * progress - 1)),
                            geometry.thickness()));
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

    /** Trays that land in another order turn over on the way, like a card, so that none passes through another. */
    private void drawPile(CarriedPile pile, double progress) {
        List<Tray> lifted = pile.lifted();
        Point bottom = geometry.withRoomForPile(lifted.size())
                .flightPath(pile.move(), pile.resting(), picture.unit)
                .at(progress);
        if (lifted.size() == 1) {
            drawInAir(lifted.get(0), bottom);
            return;
        }
        double flip = Math.cos(Math.PI * FlightPath.eased((progress - 0.3) / 0.4));
        boolean turnsOver = !lifted.equals(pile.landed());
        drawStacked(lifted, from -> {
            Tray tray = lifted.get(from);
            int to = pile.landed().indexOf(tray);
            boolean flips = turnsOver && tray.size() == lifted.get(0).size();
            Point centre = bottom.plus(0, -geometry.thickness() * ((from + to) + (from - to) * flip) / 2);
            return Box.around(centre, geometry.width(tray), geometry.thickness() * (flips ? Math.abs(flip) : 1));
        });
    }

    private void drawInAir(Tray tray, Point centre) {
        drawStacked(List.of(tray), level -> geometry.box(tray, centre));
        if (!TrayPainter.isLabelled(geometry.thickness())) {
            double height = 20 * picture.unit;
            trays.drawChip(tray, centre.plus(0, -(geometry.thickness() + height) / 2 - 2 * picture.unit), height);
        }
    }
}
