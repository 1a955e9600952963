package hanoi.lesson;

import hanoi.model.Phrase;
import hanoi.model.Puzzle;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.timeline.Event;
import hanoi.timeline.Flight;
import hanoi.timeline.Moment;
import hanoi.timeline.Player;
import java.util.Optional;

/** Following a solver. */
record Watching(Setup setup, Player player, Focus focus) implements Activity {
    @Override
    public Puzzle puzzle() {
        return setup.puzzle();
    }

    @Override
    public Headline headline() {
        Moment moment = player.moment();
        Phrase detail = focus.picked(moment)
                .map(frame -> Phrase.of("caption.call", frame.task(), Narration.task(frame.task(), puzzle())))
                .or(this::leap)
                .orElseGet(() -> Narration.of(moment, puzzle()));
        return Headline.at(
                moment.moves(),
                player.timeline(),
                detail,
                isSolved() ? Remark.of(Remark.Tone.GOOD, standing()) : Optional.empty());
    }

    /** While a whole call is in the air. */
    private Optional<Phrase> leap() {
        Flight flight = player.flight();
        return !flight.landed() && flight.moves().signum() > 0 && flight.to().event() instanceof Event.Returned returned
                ? Optional.of(Phrase.of(
                        "line.leap",
                        returned.callee().task(),
                        Narration.task(returned.callee().task(), puzzle())))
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
