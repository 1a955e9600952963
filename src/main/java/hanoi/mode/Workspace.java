package hanoi.mode;

import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.solver.Algorithm;
import hanoi.solver.PuzzleType;
import hanoi.solver.ReplaySolver;
import hanoi.solver.Setup;
import hanoi.solver.route.RouteFinder;
import hanoi.support.BackgroundTasks;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.DebugStepper;
import hanoi.timeline.play.Player;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The puzzle in front of the class, what they are doing with it, and how far they have got in each mode. */
public final class Workspace {
    private final CallSelection selection = new CallSelection();
    private final BackgroundTasks tasks = new BackgroundTasks();
    private final DragState dragState = new DragState(this::mode);
    private WatchMode watchMode;
    private PredictMode predictMode;
    private @Nullable TryMode tryMode;
    private @Nullable ArrangeMode arrangeMode;
    private @Nullable CheckMode checkMode;
    private @Nullable DebugStepper stepper;
    private ModeId modeId = ModeId.WATCH;
    private StepSize stepSize = StepSize.MOVE;

    public Workspace(Setup setup) {
        watchMode = new WatchMode(setup, new Player(setup.timeline()), selection);
        predictMode = new PredictMode(watchMode);
    }

    public ModeId modeId() {
        return arrangeMode != null ? ModeId.ARRANGE : modeId;
    }

    public Mode mode() {
        return switch (modeId()) {
            case WATCH -> watchMode;
            case PREDICT -> predictMode;
            case TRY -> tryMode();
            case CHECK -> checkMode();
            case ARRANGE -> arrangeMode();
        };
    }

    public TryMode tryMode() {
        if (tryMode == null) {
            tryMode = new TryMode(watchMode.setup(), tasks);
        }
        return tryMode;
    }

    public CheckMode checkMode() {
        if (checkMode == null) {
            checkMode = new CheckMode(watchMode.setup(), tasks);
        }
        return checkMode;
    }

    /** Only while in that mode. */
    public ArrangeMode arrangeMode() {
        return Objects.requireNonNull(arrangeMode);
    }

    /** What has been chosen. A text being checked has a setup of its own, which may have been inferred from it. */
    public Setup setup() {
        return modeId() == ModeId.CHECK ? checkMode().setup() : watchMode.setup();
    }

    public Puzzle puzzle() {
        return mode().puzzle();
    }

    public Player player() {
        return mode().player();
    }

    /** A setup whose solution is the moves on the transport, whoever made them. */
    public Setup shownSetup() {
        return player().equals(watchMode.player())
                ? setup()
                : new Setup(setup().type(), puzzle(), new ReplaySolver(player().timeline()));
    }

    /** The solver's own timeline, whatever the mode. */
    public Timeline solution() {
        return watchMode.player().timeline();
    }

    public DebugStepper stepper() {
        if (stepper == null || !stepper.drives(player())) {
            stepper = new DebugStepper(player());
        }
        return stepper;
    }

    public CallSelection selection() {
        return selection;
    }

    public DragState dragState() {
        return dragState;
    }

    public BackgroundTasks tasks() {
        return tasks;
    }

    public boolean isSolved() {
        return mode().isSolved();
    }

    public boolean isMoving() {
        return dragState.isMoving() || player().isMoving();
    }

    public void tick(double seconds) {
        player().tick(seconds);
        dragState.tick(seconds);
    }

    /** For those whom motion troubles: whatever has begun to fly arrives at once. */
    public void setAnimated(boolean wanted) {
        player().setAnimated(wanted);
        if (!wanted) {
            dragState.tick(Double.MAX_VALUE);
            if (!player().isPlaying()) {
                player().seek(player().destination());
            }
        }
    }

    public StepSize stepSize() {
        return stepSize;
    }

    public void setStepSize(StepSize wanted) {
        stepSize = wanted;
        watchMode.player().setUnit(wanted == StepSize.LINE ? StepUnit.LINE : StepUnit.MOVE);
    }

    /** One press of the clicker. */
    public void forward() {
        if (stepsOver()) {
            stepper().over();
        } else {
            mode().forward();
        }
    }

    public void back() {
        if (stepsOver()) {
            stepper().back();
        } else {
            mode().back();
        }
    }

    private boolean stepsOver() {
        return stepSize == StepSize.CALL && modeId() == ModeId.WATCH;
    }

    /** Changes mode, and leaves the old one at rest where it was. An arrangement is kept, and becomes the puzzle. */
    public void enter(ModeId next) {
        if (next == modeId()) {
            return;
        }
        Player left = player();
        left.seek(left.destination());
        dragState.clear();
        ArrangeMode done = arrangeMode;
        Setup before = setup();
        arrangeMode = next == ModeId.ARRANGE ? new ArrangeMode(before) : null;
        modeId = next == ModeId.ARRANGE ? modeId : next;
        if (done != null && !done.puzzle().equals(setup().puzzle())) {
            choose(done.draft());
        }
        player().setSpeed(left.speed());
    }

    /** Back to the mode that arranging was begun from. */
    public void finishArranging() {
        enter(modeId);
    }

    /** Goes to where the text being checked went wrong, and acts that move out. */
    public void showMistake() {
        checkMode().seekMistake();
        checkMode().suggestion().ifPresent(dragState::rebound);
    }

    /** Begins a new attempt from the puzzle's start. */
    public void tryFromStart() {
        tryFrom(() -> watchMode.puzzle().start());
    }

    /** Begins a new attempt from the position being watched. */
    public void tryFromWatched() {
        tryFrom(() -> watchMode.player().destination().position());
    }

    /** The start is asked for only in Try mode, because leaving an arrangement can change the puzzle. */
    private void tryFrom(Supplier<Position> start) {
        enter(ModeId.TRY);
        dragState.clear();
        tryMode = new TryMode(setup().from(start.get()), tasks);
    }

    /** Starts over with another setup, after a search if it needs one. Choosing the present one changes nothing. */
    public void choose(Setup next) {
        if (modeId() == ModeId.CHECK) {
            checkMode().expect(next, true);
            return;
        }
        tasks.cancel(BackgroundTasks.Kind.SOLUTION);
        if (next.equals(setup())) {
            return;
        }
        if (next.needsSearch()) {
            tasks.start(
                    BackgroundTasks.Kind.SOLUTION,
                    progress -> RouteFinder.to(next.puzzle(), progress)
                            .routeFrom(next.puzzle().start()),
                    route -> load(next, route));
        } else {
            load(next, next.timeline());
        }
    }

    private void load(Setup next, Timeline timeline) {
        if (!next.puzzle().equals(watchMode.puzzle())) {
            if (checkMode != null) {
                checkMode.expect(next, !next.isStandard());
            }
            tasks.cancel(BackgroundTasks.Kind.GUIDE);
            tryMode = null;
            arrangeMode = arrangeMode == null ? null : new ArrangeMode(next);
        }
        dragState.clear();
        watchMode.player().load(timeline);
        watchMode = new WatchMode(next, watchMode.player(), selection);
        predictMode = new PredictMode(watchMode);
    }

    /** Changes the puzzle, keeping the number of sizes and the kind of solver where it has them. */
    public void choose(PuzzleType type) {
        if (modeId() == ModeId.CHECK) {
            checkMode().expect(Setup.of(type, type.defaultSizes()), false);
        } else if (!type.equals(setup().type())) {
            choose(type, setup().puzzle().sizes());
        }
    }

    public void chooseSizes(int sizes) {
        if (Math.max(1, Math.min(setup().type().maxSizes(), sizes))
                != setup().puzzle().sizes()) {
            choose(setup().type(), sizes);
        }
    }

    private void choose(PuzzleType type, int sizes) {
        Setup usual = Setup.of(type, Math.max(1, Math.min(type.maxSizes(), sizes)));
        Optional<String> kind = setup().algorithm().map(Algorithm::name);
        choose(type.solvers().stream()
                .filter(solver -> kind.equals(Optional.of(solver.name())))
                .findFirst()
                .map(usual::with)
                .orElse(usual));
    }
}
