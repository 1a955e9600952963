package hanoi.mode;

import hanoi.mode.explain.Headline;
import hanoi.mode.explain.MoveExplainer;
import hanoi.mode.explain.Narrator;
import hanoi.mode.explain.Remark;
import hanoi.solver.Algorithm;
import hanoi.solver.ReplaySolver;
import hanoi.solver.Setup;
import hanoi.support.Message;
import hanoi.timeline.Event;
import hanoi.timeline.Moment;
import hanoi.timeline.Plan;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.DebugStepper;
import hanoi.timeline.play.Flight;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a solver's solution, one move, one line of code or one call at a time. */
public final class WatchMode implements Mode {
    private final CallSelection selection = new CallSelection();
    private final Player player;
    private final PlanCursor planCursor;
    private Setup setup;
    private DebugStepper stepper;
    private StepSize stepSize = StepSize.MOVE;
    private @Nullable Boolean isMinimal;

    WatchMode(Setup setup) {
        this.setup = setup;
        player = new Player(setup.timeline());
        planCursor = new PlanCursor(player);
        stepper = new DebugStepper(player);
    }

    void load(Setup next, Timeline solution) {
        setup = next;
        isMinimal = null;
        player.load(solution);
        planCursor.follow(0);
        stepper = new DebugStepper(player);
    }

    public CallSelection selection() {
        return selection;
    }

    public PlanCursor planCursor() {
        return planCursor;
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
        if (stepsByPlan()) {
            planCursor.forward();
        } else {
            player.forward();
        }
    }

    @Override
    public void back() {
        if (stepsByPlan()) {
            planCursor.back();
        } else {
            player.back();
        }
    }

    @Override
    public List<PanelId> panels() {
        List<PanelId> panels = new ArrayList<>();
        if (showsCalls()) {
            panels.add(PanelId.PLAN);
        }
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

    /** Stops stepping by line if the panel does not show calls, since most steps would then be invisible. */
    @Override
    public void onPanelChosen(PanelId panel) {
        if (stepSize == StepSize.LINE && !panel.explainsCalls()) {
            setStepSize(StepSize.MOVE);
        }
    }

    @Override
    public boolean showsCalls() {
        return setup.algorithm().isPresent();
    }

    @Override
    public Bookmark replay() {
        return Bookmark.of(setup);
    }

    @Override
    public Bookmark bookmark() {
        return Bookmark.of(setup)
                .withPlace(Place.of(player.moment(), player.timeline()))
                .withStepSize(stepSize);
    }

    @Override
    public Optional<Plan.Step> planStep() {
        return planCursor.step(player.moment());
    }

    @Override
    public Headline headline() {
        Moment moment = player.moment();
        Optional<Plan.Step> step = planStep();
        Message detail = selection
                .picked(moment)
                .map(frame -> Message.of("caption.call", frame.signature(), Narrator.task(frame.signature(), puzzle())))
                .or(this::stepOverCaption)
                .orElseGet(() -> step.map(this::detail).orElseGet(() -> Message.of("rule." + puzzle().name())));
        return new Headline(
                step.map(current -> current.action().form("long")).orElseGet(this::overallIdea),
                detail,
                Headline.counter(moment, player.timeline()),
                isSolved() ? Remark.of(Remark.Tone.GOOD, solvedMessageKey()) : Optional.empty());
    }

    private boolean stepsByPlan() {
        return stepSize == StepSize.CALL && showsCalls();
    }

    private Message overallIdea() {

        return setup.algorithm()
                .map(Algorithm::idea)
                .orElse(Message.of(
                        setup.solver() instanceof ReplaySolver ? "puzzle." + puzzle().name() : "idea.route"));
    }

    /** The step's reason; but for a move deep inside a recursion, that move's own, and for any other line, what it did. */
    private Message detail(Plan.Step step) {
        Moment moment = player.moment();
        boolean moved = moment.trayMove().isPresent();
        if (!moved && (stepSize == StepSize.LINE || !moment.lines().equals(step.endLine()))) {
            return Narrator.of(moment, puzzle());
        }
        boolean insideCall = moved && step.length().compareTo(BigInteger.ONE) > 0;
        return insideCall && puzzle().colours() == 1
                ? MoveExplainer.of(moment, player.timeline(), puzzle())
                : step.reason().form("long");
    }

    /** The caption to show while a whole call is being stepped over in a single animation. */
    private Optional<Message> stepOverCaption() {
        Flight flight = player.flight();
        return puzzle().colours() == 1
                        && !flight.landed()
                        && flight.moves().signum() > 0
                        && flight.to().event() instanceof Event.Returned returned
                ? Optional.of(Message.of(
                        "line.leap",
                        returned.callee().signature(),
                        Narrator.task(returned.callee().signature(), puzzle())))
                : Optional.empty();
    }

    /** The answer is kept, because the board asks on every frame. */
    private String solvedMessageKey() {
        if (isMinimal == null) {
            isMinimal = setup.isMinimal();
        }
        return isMinimal ? "solved.minimal" : "solved.plain";
    }
}
