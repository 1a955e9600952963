package hanoi.mode;

import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.solver.Comparison;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.solver.listing.Notation;
import hanoi.solver.route.RouteFinder;
import hanoi.support.BackgroundTasks;
import hanoi.support.Message;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the window shows: the modes, which of them is in use, and what they share. It does not depend on
 * JavaFX, so an export or a test can have a workspace of its own.
 *
 * <pre>{@code
 * Workspace workspace = new Workspace(Setup.of(Catalogue.named("classic"), 3));
 * workspace.mode().forward();    // disk 1 starts to move from A to C
 * workspace.tick(0.1);           // the animation advances by a tenth of a second
 * }</pre>
 */
public final class Workspace {
    private final BackgroundTasks tasks;
    private final DragState dragState = new DragState(this::mode);
    private final PanelChoice panels = new PanelChoice(this::mode);
    private final DiscardedWork discarded = new DiscardedWork();
    private final WatchMode watchMode;
    private final CheckMode checkMode;
    private PredictMode predictMode;
    private TryMode tryMode;
    private ArrangeMode arrangeMode;
    private @Nullable CompareMode compareMode;
    private @Nullable Puzzle arranged;
    private Notation ownNotation;
    private Notation notation;
    private ModeId current = ModeId.WATCH;
    private ModeId beforeArranging = ModeId.WATCH;

    public Workspace(Setup setup) {
        this(Bookmark.of(setup), new BackgroundTasks());
    }

    /** Opens at {@code bookmark}. Throws {@link BadInputException} if its place or panel does not exist. */
    public Workspace(Bookmark bookmark, BackgroundTasks tasks) {
        this.tasks = tasks;
        ownNotation = Notation.DEFAULT.with(bookmark.notation());
        notation = ownNotation;
        watchMode = new WatchMode(bookmark.setup());
        predictMode = new PredictMode(watchMode);
        tryMode = new TryMode(bookmark.setup(), discarded);
        checkMode = new CheckMode(bookmark.setup(), tasks);
        arrangeMode = new ArrangeMode(bookmark.setup());
        open(bookmark);
    }

    /** Goes to {@code bookmark}, in the user's own notation as far as the bookmark does not set another. */
    public void open(Bookmark bookmark) {
        notation = ownNotation.with(bookmark.notation());
        enter(ModeId.WATCH);
        load(bookmark.setup().isDefault() ? bookmark.setup().withTarget(notation.target()) : bookmark.setup());
        watchMode.setStepSize(bookmark.stepSize());
        if (bookmark.mode() == ModeId.CHECK) {
            checkMode.assign(bookmark.assignment());
        }
        bookmark.file().ifPresent(file -> {
            enter(ModeId.CHECK);
            checkMode.open(List.of(file));
        });
        bookmark.checked().ifPresent(text -> {
            enter(ModeId.CHECK);
            checkMode.show(text);
        });
        bookmark.place().ifPresent(place -> player().seek(place.momentIn(player().timeline())));
        if (bookmark.place().filter(place -> place.unit() == StepUnit.LINE).isPresent()) {
            watchMode.planCursor().followInnermost();
        }
        if (bookmark.mode() == ModeId.TRY) {
            startAttempt(true);
        }
        enter(bookmark.mode());
        bookmark.panel().ifPresent(panels::require);
    }

    public Bookmark bookmark() {
        Bookmark bookmark = mode().bookmark().withNotation(notationSettings());
        // Leave out the Text and Files panels: they open by themselves with a file, and the bookmark may have no file.
        boolean isTextPanel = panels.visible() == PanelId.TEXT || panels.visible() == PanelId.FILES;
        return isTextPanel || panels.front() == PanelId.NONE ? bookmark : bookmark.withPanel(panels.visible());
    }

    /** What to open in order to play the moves on the board again, as an export does. */
    public Bookmark replay() {
        return mode().replay().withNotation(notationSettings());
    }

    /** The notation as a bookmark holds it. The target is left out, because the bookmark's puzzle has it. */
    private Map<Notation.Setting, String> notationSettings() {
        return notation.with(Notation.Setting.TARGET, "").changesFrom(Notation.DEFAULT);
    }

    /** The notation in use, as it was given. It may name three pegs in a puzzle that has four. */
    public Notation notation() {
        return notation;
    }

    /** The notation that the user chose, which a bookmark may have set aside for now. */
    public Notation ownNotation() {
        return ownNotation;
    }

    /** Makes {@code chosen} the user's own notation, and stays at the same move. */
    public void setNotation(Notation chosen) {
        Notation old = notation;
        ownNotation = chosen;
        notation = chosen;
        Setup next = chosen.target().equals(old.target())
                ? watchMode.setup()
                : watchMode.setup().withTarget(chosen.target());
        if (chosen.base() != old.base() || !next.equals(watchMode.setup())) {
            BigInteger move = watchMode.player().destination().moves();
            load(next);
            watchMode.player().seek(move.min(watchMode.player().timeline().length()));
        }
    }

    public Mode mode() {
        return switch (current) {
            case WATCH -> watchMode;
            case PREDICT -> predictMode;
            case TRY -> tryMode;
            case CHECK -> checkMode;
            case ARRANGE -> arrangeMode;
            case COMPARE -> Objects.requireNonNull(compareMode);
        };
    }

    public WatchMode watchMode() {
        return watchMode;
    }

    public TryMode tryMode() {
        return tryMode;
    }

    public CheckMode checkMode() {
        return checkMode;
    }

    public ArrangeMode arrangeMode() {
        return arrangeMode;
    }

    public Puzzle puzzle() {
        return mode().puzzle();
    }

    public Player player() {
        return mode().player();
    }

    public PanelChoice panels() {
        return panels;
    }

    public DragState dragState() {
        return dragState;
    }

    /** What Undo can bring back here. Checked texts are kept apart from attempts, so that neither comes back amid the other. */
    public DiscardedWork discarded() {
        return current == ModeId.CHECK ? checkMode.discarded() : discarded;
    }

    public BackgroundTasks tasks() {
        return tasks;
    }

    public boolean isMoving() {
        return dragState.isMoving() || player().isMoving();
    }

    public void tick(double seconds) {
        player().tick(seconds);
        dragState.tick(seconds);
    }

    /**
     * Tidies up after every change, by forgetting a dragged tray or a picked call that is out of date. If
     * {@code animated} is false, any animation that has started jumps to its end.
     */
    public void settle(boolean animated) {
        player().setAnimated(animated);
        dragState.tick(animated ? 0 : Double.MAX_VALUE);
        if (!animated && !player().isPlaying()) {
            player().land();
        }
        watchMode.selection().forgetUnlessAt(player().moment());
    }

    /**
     * Switches mode, and pauses the old one where it was. On leaving Arrange mode, the arranged start and goal become
     * the puzzle.
     */
    public void enter(ModeId next) {
        if (next == current) {
            return;
        }
        if (next == ModeId.COMPARE) {
            loadComparison();
        } else if (next == ModeId.ARRANGE) {
            RouteFinder.to(setup().puzzle()).requireAvailable();
        }
        Mode previous = mode();
        previous.player().land();
        dragState.clear();
        if (next == ModeId.ARRANGE) {
            beforeArranging = current;
            arrangeMode = new ArrangeMode(setup());
        }
        current = next;
        if (previous.equals(arrangeMode) && !previous.puzzle().equals(setup().puzzle())) {
            choose(previous.setup());
            arranged = previous.puzzle();
        }
        player().setSpeed(previous.player().speed());
        mode().onEnter();
    }

    /** Goes back to the mode from which arranging was begun. */
    public void finishArranging() {
        enter(current == ModeId.ARRANGE ? beforeArranging : current);
    }

    /** Begins a new attempt in Try mode, from Watch mode's current position or else from the puzzle's start. */
    public void startAttempt(boolean fromWatched) {
        // Leaving Arrange mode can change the puzzle, so that comes first.
        finishArranging();
        Position start = fromWatched
                ? watchMode.player().destination().position()
                : watchMode.puzzle().start();
        TryMode fresh = new TryMode(watchMode.setup().startingFrom(start), discarded);
        keepForUndo(false);
        enter(ModeId.TRY);
        dragState.clear();
        tryMode = fresh;
    }

    /** The setup that the top bar shows. Check mode has its own, which may have been inferred from the text. */
    public Setup setup() {
        return mode().chosenSetup(watchMode.setup());
    }

    /** Starts over with another setup. Choosing the current setup changes nothing. */
    public void choose(Setup next) {
        if (!mode().handleChoice(next, true) && !next.equals(setup())) {
            load(next);
        }
    }

    /** Changes the type of puzzle, keeping the number of sizes and the solver's name where the new type allows. */
    public void choose(PuzzleType type) {
        Setup usual = Setup.of(type, type.defaultSizes()).withTarget(notation.target());
        if (!mode().handleChoice(usual, false) && !type.equals(setup().type())) {
            choose(setup().similarFor(type, setup().puzzle().sizes()).withTarget(notation.target()));
        }
    }

    public void chooseSizes(int sizes) {
        Setup next = setup().similarFor(setup().type(), sizes)
                .withTarget(setup().target().or(notation::target));
        if (next.puzzle().sizes() != setup().puzzle().sizes()) {
            choose(next);
        }
    }

    private void load(Setup next) {
        Timeline solution = next.timeline(notation);
        if (!next.puzzle().equals(watchMode.puzzle())) {
            if (next.puzzle().colours() > watchMode.puzzle().colours()
                    && watchMode.puzzle().colours() == 1) {
                panels.prefer(PanelId.PLAN);
            }
            checkMode.expect(next, !next.isStandard());
            keepForUndo(true);
            tryMode = new TryMode(next, discarded);
            if (current == ModeId.ARRANGE) {
                rearrange(draft -> draft.restore(next));
            }
        }
        dragState.clear();
        watchMode.load(next, solution);
        predictMode = new PredictMode(watchMode);
        if (current == ModeId.COMPARE
                && !(next.solver().name().equals(Solver.TEXTBOOK) && Comparison.isPossible(next))) {
            current = ModeId.WATCH;
        } else if (current == ModeId.COMPARE) {
            compareMode = new CompareMode(watchMode);
        } else if (current == ModeId.ARRANGE && !RouteFinder.to(next.puzzle()).isAvailable()) {
            current = beforeArranging;
        }
        mode().onEnter();
    }

    /** Keeps the attempt, or else a start and goal that the user arranged, before it is replaced. */
    private void keepForUndo(boolean puzzleChanges) {
        Setup setup = watchMode.setup();
        TryMode attempt = tryMode;
        if (attempt.ownMoves() > 0) {
            discarded.add(Message.of("work.attempt", attempt.ownMoves()), 0, () -> {
                enter(ModeId.WATCH);
                if (setup.puzzle().equals(watchMode.puzzle())) {
                    keepForUndo(false);
                }
                load(setup);
                tryMode = attempt;
                enter(ModeId.TRY);
            });
        } else if (puzzleChanges && setup.puzzle().equals(arranged)) {
            discarded.add(Message.of("work.arrangement"), 0, () -> {
                enter(current == ModeId.TRY ? current : ModeId.WATCH);
                load(setup);
                arranged = setup.puzzle();
            });
        }
    }

    /** Makes a change that replaces the position being arranged, and keeps that for Undo. */
    public void rearrange(Consumer<ArrangeMode> change) {
        Setup before = arrangeMode.setup();
        change.accept(arrangeMode);
        if (!before.equals(arrangeMode.setup()) && !before.isStandard()) {
            discarded.add(Message.of("work.arrangement"), 0, () -> {
                enter(ModeId.ARRANGE);
                rearrange(draft -> draft.restore(before));
            });
        }
    }

    private void loadComparison() {
        Setup textbook = Comparison.textbookOf(watchMode.setup());
        if (!textbook.equals(watchMode.setup())) {
            load(textbook);
        }
        compareMode = new CompareMode(watchMode);
    }
}
