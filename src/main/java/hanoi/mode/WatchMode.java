package hanoi.mode;

import hanoi.solver.ReplaySolver;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.support.Message;
import hanoi.timeline.Event;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.DebugStepper;
import hanoi.timeline.play.Flight;
import hanoi.timeline.play.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays a solver's solution, one move, one line of code or one call at a time. */
public final class WatchMode implements Mode {
    private final CallSelection selection = new CallSelection();
    private final Player player;
    private Setup setup;
    private DebugStepper stepper;
    private StepSize stepSize = StepSize.MOVE;

    WatchMode(Setup setup) {
        this.setup = setup;
        player = new Player(setup.timeline());
        stepper = new DebugStepper(player);
    }

    void load(Setup next, Timeline solution) {
        setup = next;
        player.load(solution);
        stepper = new DebugStepper(player);
    }

    public CallSelection selection() {
        return selection;
    }

    public DebugStepper stepper() {
        return stepper;
    }

    public StepSize stepSize() {
        return stepSize;
    }

    public void setStepSize(StepSize wanted) {
        stepSize = wanted;
        player.setUnit(wanted == StepSize.LINE ? StepUnit.LINE : StepUnit.MOVE);
    }

    @Override
    public ModeId id() {
        return ModeId.WATCH;
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public Player player() {
        return player;
    }

    @Override
    public void forward() {
        if (stepSize == StepSize.CALL) {
            stepper.over();
        } else {
            player.forward();
        }
    }

    @Override
    public void back() {
        if (stepSize == StepSize.CALL) {
            stepper.back();
        } else {
            player.back();
        }
    }

    @Override
    public List<PanelId> panels() {
        List<PanelId> panels = new ArrayList<>();
        if (!(setup.solver() instanceof ReplaySolver)) {
            panels.add(PanelId.CODE);
        }
        if (player.timeline().root().isPresent()) {
            panels.add(PanelId.TREE);
        }
        panels.addAll(PanelId.forAnyMoves(puzzle()));
        if (showsCalls()) {
            panels.add(PanelId.COUNT);
        }
        return panels;
    }

    /** Goes back to stepping by moves if the panel does not show calls, since other steps would then be invisible. */
    @Override
    public void onPanelChosen(PanelId panel) {
        if (!panel.explainsCalls()) {
            setStepSize(StepSize.MOVE);
        }
    }

    @Override
    public boolean showsCalls() {
        return setup.algorithm().isPresent();
    }

    @Override
    public Setup replay() {
        return setup;
    }

    @Override
    public Bookmark bookmark() {
        return Bookmark.of(setup)
                .withPlace(Place.of(player.moment(), player.timeline()))
                .withStepSize(stepSize);
    }

    @Override
    public Headline headline() {
        Moment moment = player.moment();
        Message detail = selection
                .picked(moment)
                .map(frame -> Message.of("caption.call", frame.signature(), Narrator.task(frame.signature(), puzzle())))
                .or(this::stepOverCaption)
                .orElseGet(() -> Narrator.of(moment, puzzle()));
        return Headline.at(
                moment.moves(),
                player.timeline(),
                detail,
                isSolved() ? Remark.of(Remark.Tone.GOOD, solvedMessageKey()) : Optional.empty());
    }

    /** The caption to show while a whole call is being stepped over in a single animation. */
    private Optional<Message> stepOverCaption() {
        Flight flight = player.flight();
        return !flight.landed() && flight.moves().signum() > 0 && flight.to().event() instanceof Event.Returned returned
                ? Optional.of(Message.of(
                        "line.leap",
                        returned.callee().signature(),
                        Narrator.task(returned.callee().signature(), puzzle())))
                : Optional.empty();
    }

    private String solvedMessageKey() {
        if (setup.isMinimal()) {
            return "solved.minimal";
        }
        if (setup.solver().equals(Solver.ROUTE_FINDING)) {
            return "solved.built";
        }
        return setup.solver().name().equals(Solver.SHORTEST) ? "solved.known" : "solved.plain";
    }
}
