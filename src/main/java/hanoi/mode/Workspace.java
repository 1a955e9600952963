package hanoi.mode;

import hanoi.model.Puzzle;
import hanoi.solver.Comparison;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.solver.route.RouteFinder;
import hanoi.support.BackgroundTasks;
import hanoi.timeline.play.Player;
import java.util.Map;

/**
 * Everything that the window shows, which is three things: the {@link PuzzleChoice}, the {@link Mode} in use, and the
 * {@link DiscardedWork} that Undo brings back. It does not depend on JavaFX, so an export or a test can have its own.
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
    private final DiscardedWork discarded = new DiscardedWork(this::returnTo);
    private final WatchMode watchMode;
    private final PredictMode predictMode;
    private final CompareMode compareMode;
    private final TryMode tryMode;
    private final CheckMode checkMode;
    private final ProgramMode programMode;
    private final ArrangeMode arrangeMode;
    private PuzzleChoice choice;
    private Notation notation;
    private Mode mode;
    private ModeId beforeArranging = ModeId.WATCH;

    public Workspace(Setup setup) {
        this(Bookmark.of(setup), new BackgroundTasks());
    }

    /** Opens at {@code bookmark}. Throws {@link BadInputException} if its place or panel does not exist. */
    public Workspace(Bookmark bookmark, BackgroundTasks tasks) {
        this.tasks = tasks;
        choice = PuzzleChoice.of(bookmark, Notation.DEFAULT.with(bookmark.notation()));
        notation = choice.notation();
        watchMode = new WatchMode(choice);
        predictMode = new PredictMode(watchMode);
        compareMode = new CompareMode(watchMode);
        tryMode = new TryMode(choice.setup(), discarded);
        checkMode = new CheckMode(choice.setup(), tasks);
        programMode = new ProgramMode(choice.setup(), tasks, checkMode);
        arrangeMode = new ArrangeMode(choice.setup(), discarded);
        mode = watchMode;
        open(bookmark);
    }

    /** Every change of the choice or of the mode passes through here. Only the mode that is now in use hears of it. */
    private void change(PuzzleChoice next, ModeId wanted) {
        Puzzle old = choice.setup().puzzle();
        if (!next.setup().puzzle().equals(old)) {
            if (!tryMode.discard()) {
                arrangeMode.discard(choice.setup(), mode.id());
            }
            if (old.colours() == 1 && next.setup().puzzle().colours() > 1) {
                panels.prefer(PanelId.PLAN);
            }
        }
        Mode previous = mode;
        choice = next;
        notation = next.notation();
        mode = modeNamed(wanted.canShow(next.setup()) ? wanted : ModeId.WATCH);
        dragState.clear();
        mode.enter(next);
        if (!mode.equals(previous)) {
            previous.player().land();
            player().setSpeed(previous.player().speed());
        }
    }

    private Mode modeNamed(ModeId id) {
        return switch (id) {
            case WATCH -> watchMode;
            case PREDICT -> predictMode;
            case COMPARE -> compareMode;
            case TRY -> tryMode;
            case CHECK -> checkMode;
            case PROGRAM -> programMode;
            case ARRANGE -> arrangeMode;
        };
    }

    /** Starts over with another setup. A mode that judges work takes it as its own, and no other mode does. */
    public void choose(Setup next) {
        if (mode instanceof JudgingMode judging) {
            judging.expect(next, true);
        } else {
            change(choice.with(next), mode.id());
        }
    }

    /** Changes the type of puzzle, keeping the number of sizes and the solver's name where the new type allows. */
    public void choose(PuzzleType type) {
        if (mode instanceof JudgingMode judging) {
            judging.expect(Setup.of(type, type.defaultSizes()).withTarget(notation.target()), false);
        } else if (!type.equals(setup().type())) {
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

    /** Makes the settings in which {@code chosen} differs from {@link #notation} the user's own. */
    public void setNotation(Notation chosen) {
        change(choice.with(chosen), mode.id());
    }

    /** Gives up the settings that a bookmark put in the place of the user's own. */
    public void useOwnNotation() {
        change(choice.withoutOverrides(), mode.id());
    }

    /** Switches mode. On leaving Arrange mode, the arranged start and goal become the puzzle. */
    public void enter(ModeId next) {
        if (next == mode.id()) {
            return;
        }
        if (next == ModeId.ARRANGE) {
            RouteFinder.to(setup().puzzle()).requireAvailable();
            beforeArranging = mode.id();
            change(choice.with(setup()), next);
        } else if (next == ModeId.COMPARE) {
            Setup textbook = Comparison.textbookOf(choice.setup());
            change(choice.with(mode.equals(arrangeMode) ? arrangeMode.finish(textbook) : textbook), next);
        } else {
            change(mode.equals(arrangeMode) ? choice.with(arrangeMode.finish(choice.setup())) : choice, next);
        }
    }

    /** Goes back to the mode from which arranging was begun, with the arranged puzzle. */
    public void finishArranging() {
        if (mode.equals(arrangeMode)) {
            Setup arranged = arrangeMode.finish(choice.setup());
            change(choice.with(arranged), beforeArranging);
            if (!arranged.puzzle().equals(puzzle()) && mode instanceof JudgingMode judging) {
                judging.expect(arranged, true);
            }
        }
    }

    /** Begins a new attempt in Try mode, from Watch mode's position or else from the puzzle's start. */
    public void startAttempt(boolean fromWatched) {
        finishArranging();
        Setup setup = choice.setup();
        Setup attempt = setup.startingFrom(
                fromWatched ? watchMode.positionIn(setup) : setup.puzzle().start());
        change(choice, ModeId.TRY);
        tryMode.begin(attempt);
    }

    /** Goes to {@code bookmark}, in the user's own notation as far as the bookmark does not set another. */
    public void open(Bookmark bookmark) {
        finishArranging();
        change(PuzzleChoice.of(bookmark, choice.ownNotation()), ModeId.WATCH);
        watchMode.open(bookmark);
        predictMode.forgetAnswer();
        if (bookmark.mode() == ModeId.TRY) {
            startAttempt(true);
        } else {
            enter(bookmark.mode());
        }
        if (bookmark.mode() == ModeId.CHECK) {
            checkMode.open(bookmark);
        } else if (bookmark.mode() == ModeId.PROGRAM) {
            programMode.open(bookmark);
            panels.choose(PanelId.CODE);
        }
        bookmark.panel().ifPresent(panels::require);
    }

    /** Goes to where a piece of discarded work was made. */
    private void returnTo(Setup setup, ModeId id) {
        if (id != ModeId.ARRANGE) {
            finishArranging();
        }
        change(choice.with(setup), id);
    }

    public Bookmark bookmark() {
        Bookmark bookmark = mode.bookmark().withNotation(notationSettings());
        // Leave out the Text and Files panels: they open by themselves with a file, and the bookmark may have no file.
        boolean isTextPanel = panels.visible() == PanelId.TEXT || panels.visible() == PanelId.FILES;
        return isTextPanel || panels.front() == PanelId.NONE ? bookmark : bookmark.withPanel(panels.visible());
    }

    /** What to open in order to play the moves on the board again, as an export does. */
    public Bookmark replay() {
        return mode.replay().withNotation(notationSettings());
    }

    /** The notation as a bookmark holds it. The target is left out, because the bookmark's puzzle has it. */
    private Map<Notation.Setting, String> notationSettings() {
        return notation.with(Notation.Setting.TARGET, "").changesFrom(Notation.DEFAULT);
    }

    /** The setup that the top bar shows. A mode that judges work has its own, which may have been inferred. */
    public Setup setup() {
        return mode instanceof JudgingMode ? mode.setup() : choice.setup();
    }

    /** The notation in use, as it was given. It may name three pegs in a puzzle that has four. */
    public Notation notation() {
        return notation;
    }

    /** The notation in use, with a name for each peg on the board. */
    public Notation boardNotation() {
        return notation.forPegs(puzzle().rules().pegs());
    }

    /** The notation that the user chose, which a bookmark may have set aside for now. */
    public Notation ownNotation() {
        return choice.ownNotation();
    }

    public Mode mode() {
        return mode;
    }

    /** How the calls behind the moves are stepped through, and which of them is pointed out. */
    public Stepping stepping() {
        return mode.equals(programMode) ? programMode.stepping() : watchMode.stepping();
    }

    public TryMode tryMode() {
        return tryMode;
    }

    public CheckMode checkMode() {
        return checkMode;
    }

    public ProgramMode programMode() {
        return programMode;
    }

    public ArrangeMode arrangeMode() {
        return arrangeMode;
    }

    public Puzzle puzzle() {
        return mode.puzzle();
    }

    public Player player() {
        return mode.player();
    }

    public PanelChoice panels() {
        return panels;
    }

    public DragState dragState() {
        return dragState;
    }

    /** What Undo can bring back here. Checked texts are kept apart from attempts, so that neither comes back amid the other. */
    public DiscardedWork discarded() {
        return mode instanceof JudgingMode judging ? judging.discarded : discarded;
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
        stepping().selection().forgetUnlessAt(player().moment());
    }
}
