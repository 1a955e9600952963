package hanoi.picture;

import hanoi.lesson.Lesson;
import hanoi.model.Peg;
import hanoi.model.Tray;
import hanoi.solver.Listing;
import hanoi.timeline.Flight;
import hanoi.timeline.Frame;
import hanoi.timeline.Grain;
import hanoi.timeline.Task;
import java.util.List;
import java.util.Optional;

/** Draws attention to a call: the trays outside it fade, and its roles stand by their pegs. Both change smoothly. */
record Spotlight(Optional<Task> before, Optional<Task> after, double change) {
    static final Spotlight OFF = new Spotlight(Optional.empty(), Optional.empty(), 1);

    private static final double FADE = 0.66;

    /** The part of a move's flight in which the spotlight catches up. */
    private static final double LEAD = 0.3;

    static Spotlight on(Lesson lesson) {
        if (!lesson.focus().isShown() || lesson.player().isHurrying()) {
            return OFF;
        }
        Flight flight = lesson.player().flight();
        boolean done = lesson.isSolved()
                && lesson.focus().picked(flight.to()).isEmpty()
                && lesson.player().grain() == Grain.MOVE;
        return done
                ? OFF
                : new Spotlight(
                        flight.from().innermost().map(Frame::task),
                        lesson.focus().at(flight.to()).map(Frame::task),
                        Arc.eased(flight.moves().signum() == 0 ? flight.progress() : flight.progress() / LEAD));
    }

    /** How far {@code tray} has faded, from 0 to 1. */
    double fade(Tray tray) {
        return FADE * (outside(before, tray) * (1 - change) + outside(after, tray) * change);
    }

    private static int outside(Optional<Task> task, Tray tray) {
        return task.isPresent() && tray.size() > task.get().sizes() ? 1 : 0;
    }

    void drawRoles(Sheet sheet, Stand stand) {
        List<Peg> from = before.map(Task::pegs).orElse(List.of());
        List<Peg> to = after.map(Task::pegs).orElse(List.of());
        double hidden = (from.isEmpty() ? 1 - change : 0) + (to.isEmpty() ? change : 0);
        for (int role = 0; hidden < 1 && role < Math.max(from.size(), to.size()); role++) {
            Point start = stand.name((from.isEmpty() ? to : from).get(role));
            Point centre = start.towards(stand.name((to.isEmpty() ? from : to).get(role)), change)
                    .plus(47 * sheet.unit, 0);
            Ink paper = sheet.palette.paper();
            sheet.slab(
                    Box.around(centre, 54 * sheet.unit, 28 * sheet.unit),
                    14 * sheet.unit,
                    sheet.palette.highlight().towards(paper, hidden));
            sheet.centred(
                    Listing.ROLES.get(role),
                    centre.plus(0, -sheet.unit),
                    sheet.type(Face.BOLD_CODE, 19, sheet.palette.accent().towards(paper, hidden)));
        }
    }
}
