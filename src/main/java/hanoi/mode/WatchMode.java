package hanoi.mode;

import hanoi.mode.explain.Headline;
import hanoi.mode.explain.MoveExplainer;
import hanoi.mode.explain.Narrator;
import hanoi.mode.explain.Remark;
import hanoi.model.Position;
import hanoi.solver.Algorithm;
import hanoi.solver.ReplaySolver;
import hanoi.solver.Setup;
import hanoi.support.Message;
import hanoi.timeline.Event;
import hanoi.timeline.Moment;
import hanoi.timeline.Plan;
import hanoi.timeline.StepUnit;
import hanoi.timeline.play.Flight;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a solver's solution, one move, one line of code or one call at a time. */
public final class WatchMode implements Mode {
    private final Player player;
    private final Stepping stepping;
    private Setup setup;
    private int base;
    private @Nullable Boolean isMinimal;

    WatchMode(PuzzleChoice choice) {
        setup = choice.setup();
        base = choice.notation().base();
        player = new Player(setup.timeline(choice.notation()));
        stepping = new Stepping(player);
    }

    /** Another puzzle or solver starts from the beginning. Another target or base case stays at the same move. */
    @Override
    public void enter(PuzzleChoice choice) {
        Setup next = choice.setup();
        if (!next.equals(setup) || choice.notation().base() != base) {
            BigInteger move = next.equals(setup.withTarget(next.target()))
                    ? player.destination().moves()
                    : BigInteger.ZERO;
            stepping.load(next.timeline(choice.notation()));
            player.seek(move);
            setup = next;
            base = choice.notation().base();
            isMinimal = null;
        }
    }

    /** Goes to the bookmark's place, unless that is a place in a text to check. */
    void open(Bookmark bookmark) {
        stepping.load(player.timeline());
        stepping.setSize(bookmark.stepSize());
        bookmark.place().filter(place -> !bookmark.hasText()).ifPresent(place -> {
            player.seek(place.momentIn(player.timeline()));
            if (place.unit() == StepUnit.LINE) {
                stepping.planCursor().followInnermost();
            }
        });
    }

    /** The position that was last watched in {@code chosen}, which is its start if it has not been watched. */
    Position positionIn(Setup chosen) {
        return chosen.equals(setup)
                ? player.destination().position()
                : chosen.puzzle().start();
    }

    Stepping stepping() {
        return stepping;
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
        stepping.forward();
    }

    @Override
    public void back() {
        stepping.back();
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
        if (stepping.size() == StepSize.LINE && !panel.explainsCalls()) {
            stepping.setSize(StepSize.MOVE);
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
                .withStepSize(stepping.size());
    }

    @Override
    public Optional<Plan.Step> planStep() {
        return stepping.planCursor().step(player.moment());
    }

    @Override
    public Headline headline() {
        Moment moment = player.moment();
        Optional<Plan.Step> step = planStep();
        Message detail = stepping.selection()
                .picked(moment)
                .map(frame -> Message.of("caption.call", frame.signature(), Narrator.task(frame.signature(), puzzle())))
                .or(this::stepOverCaption)
                .orElseGet(() -> step.map(this::detail).orElseGet(() -> Narrator.rule(setup)));
        return new Headline(
                step.map(current -> current.action().form("long")).orElseGet(this::overallIdea),
                detail,
                Headline.counter(moment, player.timeline()),
                isSolved() ? Remark.of(Remark.Tone.GOOD, solvedMessageKey()) : Optional.empty());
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
        if (!moved && (stepping.size() == StepSize.LINE || !moment.lines().equals(step.endLine()))) {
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
