package hanoi.picture.board;

import hanoi.mode.Workspace;
import hanoi.model.Peg;
import hanoi.picture.draw.Box;
import hanoi.picture.draw.PictureBuilder;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.Typeface;
import hanoi.solver.listing.Listing;
import hanoi.timeline.CallSignature;
import hanoi.timeline.Frame;
import hanoi.timeline.StepUnit;
import hanoi.timeline.play.Flight;
import java.util.List;
import java.util.Optional;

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
                && workspace.watchMode().selection().picked(flight.to()).isEmpty()
                && workspace.player().unit() == StepUnit.MOVE;
        return done
                ? OFF
                : new CallHighlight(
                        flight.from().innermost().map(Frame::signature),
                        workspace.watchMode().selection().at(flight.to()).map(Frame::signature),
                        FlightPath.eased(
                                flight.moves().signum() == 0
                                        ? flight.progress()
                                        : flight.progress() / TRANSITION_FRACTION));
    }

    void drawParameterNames(PictureBuilder picture, BasePainter base) {
        List<Peg> from = before.map(CallSignature::pegs).orElse(List.of());
        List<Peg> to = after.map(CallSignature::pegs).orElse(List.of());
        double hidden = (from.isEmpty() ? 1 - change : 0) + (to.isEmpty() ? change : 0);
        for (int role = 0; hidden < 1 && role < Math.max(from.size(), to.size()); role++) {
            Point start = base.beside((from.isEmpty() ? to : from).get(role), -1);
            Point centre = start.towards(base.beside((to.isEmpty() ? from : to).get(role), -1), change)
                    .plus(-27 * picture.unit, 0);
            Rgb background = picture.palette.background();
            picture.roundRect(
                    Box.around(centre, 54 * picture.unit, 28 * picture.unit),
                    14 * picture.unit,
                    picture.palette.highlight().mixedWith(background, hidden));
            picture.centredText(
                    Listing.PEG_PARAMETERS.get(role),
                    centre.plus(0, -picture.unit),
                    picture.style(
                            Typeface.BOLD_CODE, 19, picture.palette.accent().mixedWith(background, hidden)));
        }
    }
}
