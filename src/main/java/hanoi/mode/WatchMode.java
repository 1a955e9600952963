package hanoi.mode;

import hanoi.model.Puzzle;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.support.Message;
import hanoi.timeline.Event;
import hanoi.timeline.Moment;
import hanoi.timeline.play.Flight;
import hanoi.timeline.play.Player;
import java.util.Optional;

/** Following a solver. */
record WatchMode(Setup setup, Player player, CallSelection selection) implements Mode {
    @Override
    public Puzzle puzzle() {
        return setup.puzzle();
    }

    @Override
    public Headline headline() {
        Moment moment = player.moment();
        Message detail = selection
                .picked(moment)
                .map(frame ->
                        Message.of("caption.call", frame.signature(), Narrator.signature(frame.signature(), puzzle())))
                .or(this::leap)
                .orElseGet(() -> Narrator.of(moment, puzzle()));
        return Headline.at(
                moment.moves(),
                player.timeline(),
                detail,
                isSolved() ? Remark.of(Remark.Tone.GOOD, standing()) : Optional.empty());
    }

    /** While a whole call is in the air. */
    private Optional<Message> leap() {
        Flight flight = player.flight();
        return !flight.landed() && flight.moves().signum() > 0 && flight.to().event() instanceof Event.Returned returned
                ? Optional.of(Message.of(
                        "line.leap",
                        returned.callee().signature(),
                        Narrator.signature(returned.callee().signature(), puzzle())))
                : Optional.empty();
    }

    private String standing() {
        if (setup.isMinimal()) {
            return "solved.minimal";
        }
        if (setup.solver().equals(Solver.GUIDED)) {
            return "solved.built";
        }
        return setup.solver().name().equals(Solver.SHORTEST) ? "solved.known" : "solved.plain";
    }
}
