package hanoi.picture;

import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Tray;
import hanoi.timeline.Flight;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** The pegs and the trays: those at rest, and those in the air. */
final class Towers {
    /** The part of a flight in which pegs sink for a tall piece, and again in which they rise. */
    private static final double SINKING = 0.12;

    /** Thin trays have no outline or number to be seen by, so they fade less. */
    private static final double THIN_FADE = 0.7;

    private final Sheet sheet;
    private final Rack rack;
    private final Spotlight spotlight;
    private final Trays trays;

    Towers(Sheet sheet, Rack rack, Spotlight spotlight) {
        this.sheet = sheet;
        this.rack = rack;
        this.spotlight = spotlight;
        trays = new Trays(sheet, rack.puzzle().sizes());
    }

    /** {@code behind} draws what goes in front of the pegs but behind the trays. */
    void draw(Flight flight, Optional<HeldTray> held, Runnable behind) {
        Position before = flight.from().position();
        Position after = flight.to().position();
        Optional<Carry> carry = flight.landed() ? Optional.empty() : Carry.between(before, after);
        double progress = flight.progress();
        Rack sunk = carry.map(piece -> rack.clearing(piece.lifted().size())).orElse(rack);
        pegs(rack.pegTop() + (sunk.pegTop() - rack.pegTop()) * Arc.eased(Math.min(progress, 1 - progress) / SINKING));
        behind.run();
        if (held.isPresent()) {
            resting(after.without(held.get().grip().tray()), tray -> 0);
            airborne(held.get().grip().tray(), held.get().centre());
        } else if (carry.isPresent()) {
            resting(carry.get().left(), tray -> 0);
            flying(carry.get(), sunk, progress);
        } else {
            dissolve(before, after, progress);
        }
    }

    private void pegs(double top) {
        double width = rack.pegWidth();
        for (Peg peg : rack.puzzle().start().pegs()) {
            sheet.slab(
                    new Box(rack.x(peg) - width / 2, top, width, Math.min(2 * width, rack.floor() - top)),
                    width,
                    sheet.palette.peg());
            sheet.slab(
                    new Box(rack.x(peg) - width / 2, top + width / 2, width, rack.floor() - top - width / 2),
                    0,
                    sheet.palette.peg());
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
                        rack.box(tray, rack.slot(peg, level)),
                        Math.max(
                                spotlight.fade(tray) * (Trays.isLabelled(rack.thickness()) ? 1 : THIN_FADE),
                                fade.applyAsDouble(tray)));
            }
            if (!Trays.isLabelled(rack.thickness())) {
                numberBeside(peg, stacked);
            }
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
                Tray widestNear = stacked.get(above == 0 ? level : Math.max(0, level - every / 4));
                double x = slot.x() + rack.width(widestNear) / 2 + trays.labelWidth(tray, size) / 2 + 4 * sheet.unit;
                trays.label(
                        tray,
                        new Point(
                                x,
                                above == 0
                                        ? slot.y() + rack.thickness() / 2 - 0.7 * size
                                        : Math.min(slot.y(), rack.floor() - 0.7 * size)),
                        size,
                        sheet.palette.muted());
            }
        }
    }

    /** Trays that land in another order turn over on the way, like a card, so none passes through another. */
    private void flying(Carry carry, Rack sunk, double progress) {
        Point bottom = sunk.arc(carry.move(), carry.left(), sheet.unit).at(progress);
        if (carry.lifted().size() == 1) {
            airborne(carry.lifted().get(0), bottom);
            return;
        }
        double turned = Math.cos(Math.PI * Arc.eased((progress - 0.3) / 0.4));
        for (int from = 0; from < carry.lifted().size(); from++) {
            Tray tray = carry.lifted().get(from);
            int to = carry.landed().indexOf(tray);
            Point centre = bottom.plus(0, -rack.thickness() * ((from + to) + (from - to) * turned) / 2);
            boolean turning = carry.lifted().stream()
                    .anyMatch(other -> other.size() == tray.size()
                            && carry.lifted().indexOf(other) != carry.landed().indexOf(other));
            trays.draw(
                    tray, Box.around(centre, rack.width(tray), rack.thickness() * (turning ? Math.abs(turned) : 1)), 0);
        }
    }

    private void airborne(Tray tray, Point centre) {
        trays.draw(tray, rack.box(tray, centre), 0);
        if (!Trays.isLabelled(rack.thickness())) {
            double height = 20 * sheet.unit;
            trays.chip(tray, centre.plus(0, -(rack.thickness() + height) / 2 - 2 * sheet.unit), height);
        }
    }
}
