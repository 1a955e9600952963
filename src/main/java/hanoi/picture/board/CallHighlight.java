package hanoi.picture.board;

import hanoi.mode.Workspace;
import hanoi.model.Peg;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.solver.listing.Notation;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import hanoi.timeline.play.Flight;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The call that the board points out, with its parameters' names beside their pegs. The names slide from one call to
 * the next.
 *
 * @param change how far the animation from {@code before} to {@code after} has got, from 0 to 1
 */
record CallHighlight(Optional<CallSignature> before, Optional<CallSignature> after, double change) {
    static final CallHighlight OFF = new CallHighlight(Optional.empty(), Optional.empty(), 1);

    /** The highlight switches to the new call during this first fraction of a move's animation. */
    private static final double TRANSITION_FRACTION = 0.3;

    static CallHighlight on(Workspace workspace) {
        if (!workspace.mode().showsCalls()
                || !workspace.panels().visible().explainsCalls()
                || workspace.player().isFast()) {
            return OFF;
        }
        Flight flight = workspace.player().flight();
        boolean done = workspace.mode().isSolved()
                && workspace.stepping().selection().picked(flight.to()).isEmpty()
                && workspace.player().unit() == StepUnit.MOVE;
        return done
                ? OFF
                : new CallHighlight(
                        flight.from().innermost().map(frame -> labelled(frame, flight.from())),
                        workspace.stepping().selection().at(flight.to()).map(frame -> labelled(frame, flight.to())),
                        FlightPath.eased(
                                flight.moves().signum() == 0
                                        ? flight.progress()
                                        : flight.progress() / TRANSITION_FRACTION));
    }

    /** Inside a student's helper function, the names of the call that uses it stay on the pegs. */
    private static CallSignature labelled(Frame frame, Moment moment) {
        return moment.stack().subList(0, moment.stack().indexOf(frame) + 1).stream()
                .map(Frame::signature)
                .filter(call -> call.written().isPresent() && call.hasPegs())
                .reduce((outer, inner) -> inner)
                .orElse(frame.signature());
    }

    void drawParameterNames(PictureBuilder picture, BasePainter base) {
        List<Peg> from = before.map(CallSignature::pegs).orElse(List.of());
        List<Peg> to = after.map(CallSignature::pegs).orElse(List.of());
        Notation notation = picture.messages.notation();
        List<String> oldNames = before.map(notation::pegParameters).orElse(List.of());
        List<String> newNames = after.map(notation::pegParameters).orElse(List.of());
        // A name that only one of the two calls has stays at its peg, and fades in or out.
        for (String name :
                Stream.concat(oldNames.stream(), newNames.stream()).distinct().toList()) {
            int was = oldNames.indexOf(name);
            int is = newNames.indexOf(name);
            double hidden = (was < 0 ? 1 - change : 0) + (is < 0 ? change : 0);
            // A student's function may work out its spare peg, which then has no name.
            if (hidden < 1 && !name.isEmpty()) {
                drawLabel(
                        picture,
                        base,
                        name,
                        was < 0 ? to.get(is) : from.get(was),
                        is < 0 ? from.get(was) : to.get(is),
                        hidden);
            }
        }
    }

    private void drawLabel(PictureBuilder picture, BasePainter base, String name, Peg from, Peg to, double hidden) {
        double unit = picture.unit;
        Rgb background = picture.palette.background();
        double padding = 8 * unit;
        double room = roomBeside(base, from) * (1 - change) + roomBeside(base, to) * change - 2 * padding;
        TextStyle style =
                picture.style(Typeface.BOLD_CODE, 19, picture.palette.accent().mixedWith(background, hidden));
        String text = style.withSize(11 * unit).clip(name, room);
        style = style.shrunkToFit(text, room);
        double width = style.width(text) + 2 * padding;
        Point centre =
                base.beside(from, -1).towards(base.beside(to, -1), change).plus(-width / 2, 0);
        picture.roundRect(
                Box.around(centre, width, 28 * unit),
                14 * unit,
                picture.palette.highlight().mixedWith(background, hidden));
        picture.centredText(text, centre.plus(0, -unit), style);
    }

    /** The width from a peg's name to what is on its left: the edge, the next name, or half way if a goal is labelled. */
    private static double roomBeside(BasePainter base, Peg peg) {
        BoardGeometry geometry = base.geometry();
        double right = base.beside(peg, -1).x();
        if (peg.index() == 0) {
            return right - geometry.area().x() / 2;
        }
        Peg left = new Peg(peg.index() - 1);
        // Without a gap, a long label would seem to belong to either name.
        double gap = (geometry.x(peg) - geometry.x(left)) / 10;
        return geometry.puzzle().goal().tower(left).isEmpty()
                ? right - base.beside(left, 1).x() - gap
                : right - (geometry.x(left) + geometry.x(peg)) / 2;
    }
}
