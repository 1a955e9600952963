package hanoi.mode;

import hanoi.mode.explain.Adviser;
import hanoi.mode.explain.Headline;
import hanoi.mode.explain.Narrator;
import hanoi.mode.explain.PegKeys;
import hanoi.mode.explain.Remark;
import hanoi.model.Move;
import hanoi.model.RuleViolation;
import hanoi.model.Tray;
import hanoi.solver.Setup;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import hanoi.timeline.Moment;
import hanoi.timeline.Recording;
import hanoi.timeline.SplicedTimeline;
import hanoi.timeline.Timeline;
import hanoi.timeline.TrayMove;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Lets the user solve the puzzle by hand. Undo and redo step through the user's own moves, and a new move takes
 * the place of any that were undone.
 */
public final class TryMode implements InteractiveMode {
    /** Limits an attempt's length, since a move by hand after {@link #finish} copies every move played so far. */
    private static final int MAX_MOVES = 1_000_000;

    private final Player player;
    private final DiscardedWork discarded;

    /** The chosen puzzle. The attempt's own {@link #setup} may start from another position. */
    private Setup chosen;

    private Setup setup;
    private Adviser adviser;
    private Recording userMoves;
    private boolean isSaved;

    private @Nullable BigInteger firstWasted;

    private @Nullable Moment feedbackAt;
    private Optional<Remark> remark = Optional.empty();
    private Optional<Adviser.Hint> hint = Optional.empty();

    TryMode(Setup setup, DiscardedWork discarded) {
        chosen = setup;
        this.setup = setup;
        this.discarded = discarded;
        adviser = new Adviser(setup);
        userMoves = Recording.from(setup.puzzle().start());
        player = new Player(userMoves);
    }

    /** The attempt goes on as long as the puzzle is the same, whichever solver is chosen. */
    @Override
    public void enter(PuzzleChoice choice) {
        if (!choice.setup().puzzle().equals(chosen.puzzle())) {
            begin(choice.setup());
        }
        chosen = choice.setup();
    }

    /** Starts a new attempt at {@code start}, and keeps the old one for Undo. */
    void begin(Setup start) {
        discard();
        setup = start;
        adviser = new Adviser(start);
        show(Recording.from(start.puzzle().start()));
    }

    /** Hands the attempt to Undo, and says whether there was one. */
    boolean discard() {
        Setup attempted = setup;
        Recording moves = userMoves;
        BigInteger place = player.timeline() instanceof SplicedTimeline finish
                ? finish.cut().min(player.destination().moves())
                : player.destination().moves();
        if (moves.length().signum() == 0) {
            return false;
        }
        discarded.add(new DiscardedWork.Entry(
                Message.of("work.attempt", moves.length().intValue()), chosen, id(), 0, () -> {
                    begin(attempted);
                    show(moves);
                    player.seek(place);
                }));
        show(Recording.from(puzzle().start()));
        return true;
    }

    @Override
    public Setup setup() {
        return setup;
    }

    /** Whether there are moves that have not been saved since the last was made. */
    public boolean hasUnsavedMoves() {
        return userMoves.length().signum() > 0 && !isSaved;
    }

    public void noteSaved() {
        isSaved = true;
    }

    public DiscardedWork discarded() {
        return discarded;
    }

    /** The moves that lead to the position on the board. */
    public Timeline moves() {
        return movesSoFar().build();
    }

    private Recording.Builder movesSoFar() {
        BigInteger made = player.destination().moves();
        if (made.compareTo(BigInteger.valueOf(MAX_MOVES)) >= 0) {
            throw new BadInputException("error.attempt.long", MAX_MOVES);
        }
        Recording.Builder moves = new Recording.Builder(puzzle().start());
        Iterator<Move> earlier = player.timeline().movesAfter(BigInteger.ZERO);
        for (int left = made.intValue(); left > 0; left--) {
            moves.add(earlier.next());
        }
        return moves;
    }

    @Override
    public Player player() {
        return player;
    }

    @Override
    public ModeId id() {
        return ModeId.TRY;
    }

    @Override
    public void tryMove(Tray tray, Move move) {
        Optional<RuleViolation> violation = violation(move);
        if (violation.isPresent()) {
            showFeedback(
                    Remark.of(Remark.Tone.BAD, "refusal.said", violation.get().reason()), Optional.empty());
            return;
        }
        Recording.Builder moves = movesSoFar();
        moves.add(move);
        Recording longer = moves.build();
        replaceMoves(longer, longer.length().intValue());
        player.toEnd();
    }

    /** Puts {@code next}, which differs from move {@code firstNew} on, in place of the user's moves. */
    private void replaceMoves(Recording next, int firstNew) {
        Recording old = userMoves;
        int dropped = old.length().intValue() - (firstNew - 1);
        // One move that was taken back is no loss.
        if (dropped > 1) {
            discarded.add(new DiscardedWork.Entry(Message.of("work.moves", dropped), chosen, id(), firstNew, () -> {
                replaceMoves(old, firstNew);
                player.seek(BigInteger.valueOf(firstNew - 1L));
            }));
        }
        show(next);
    }

    private void show(Recording moves) {
        userMoves = moves;
        isSaved = false;
        player.load(moves);
        feedbackAt = null;
        firstWasted = null;
    }

    /** The answer is kept until the next move, because the board asks on every frame. */
    private BigInteger firstWastedMove() {
        if (firstWasted == null) {
            firstWasted = adviser.firstWastedMove(userMoves);
        }
        return firstWasted;
    }

    /** Shows the next move of a shortest route from the position on the board, and the reason for it. */
    public void hint() {
        player.land();
        if (canAdvise()) {
            showFeedback(Optional.empty(), adviser.hintAt(player.moment()));
        } else {
            showWhyNoAdvice();
        }
    }

    private boolean canAdvise() {
        return adviser.whyUnavailable().isEmpty();
    }

    private void showWhyNoAdvice() {
        player.land();
        showFeedback(adviser.whyUnavailable().map(reason -> new Remark(Remark.Tone.BAD, reason)), Optional.empty());
    }

    /** Whether the user's own moves reach the goal, but in more moves than it takes. */
    public boolean hasMistakeToShow() {
        return canAdvise()
                && !isFinishing()
                && userMoves.positionAt(userMoves.length()).equals(puzzle().goal())
                && !userMoves.length().equals(adviser.fewestMoves());
    }

    /** Goes to just before the first wasted move of a finished attempt, and shows a better one as the hint. */
    public void seekMistake() {
        if (hasMistakeToShow()) {
            BigInteger wasted = firstWastedMove();
            TrayMove made = userMoves.at(wasted).trayMove().orElseThrow();
            player.seek(wasted.subtract(BigInteger.ONE));
            showFeedback(
                    Remark.of(Remark.Tone.BAD, "try.wasted", wasted, Narrator.of(made)),
                    adviser.hintAt(player.moment()));
        }
    }

    /** Plays the rest of a shortest route. The user's own moves are kept, and {@link #resume} returns to them. */
    public void finish() {
        Moment here = player.destination();
        if (!canAdvise()) {
            showWhyNoAdvice();
        } else if (!here.position().equals(puzzle().goal())) {
            player.load(new SplicedTimeline(player.timeline(), here.moves(), adviser.routeFrom(here)));
            player.seek(here.moves());
            player.play();
        }
    }

    public boolean isFinishing() {
        return player.timeline() instanceof SplicedTimeline;
    }

    /** Returns to the user's own moves, at the point where {@link #finish} took over. */
    public void resume() {
        if (player.timeline() instanceof SplicedTimeline finish) {
            player.load(userMoves);
            player.seek(finish.cut());
        }
    }

    @Override
    public Optional<Suggestion> suggestion() {
        return currentHint().map(hinted -> new Suggestion(hinted.trayMove().move(), false));
    }

    @Override
    public Headline headline() {
        Moment moment = player.moment();

        Optional<Adviser.Hint> hinted = currentHint();
        return new Headline(
                hinted.map(shown -> Message.of("try.hint", Narrator.of(shown.trayMove())))
                        .orElse(Message.of(isSolved() ? "solved.plain" : "try.idea")),
                hinted.map(Adviser.Hint::reason)
                        .orElse(
                                moment.moves().signum() == 0
                                        ? Message.of("try.how", new PegKeys())
                                        : Narrator.rule(setup)),
                Message.of("try.made", moment.moves(), whatIsLeft(moment)),
                (moment.equals(feedbackAt) ? remark : Optional.<Remark>empty()).or(this::result));
    }

    private Optional<Remark> result() {
        if (!isSolved()) {
            return Optional.empty();
        }
        if (player.timeline() instanceof SplicedTimeline finish) {
            return Remark.of(Remark.Tone.GOOD, "try.finished", finish.cut().add(BigInteger.ONE));
        }
        BigInteger made = player.moment().moves();
        BigInteger fewest = adviser.fewestMoves();
        if (made.equals(fewest)) {
            return Remark.of(Remark.Tone.GOOD, "try.solved.best", made);
        }
        return canAdvise()
                ? Remark.of(Remark.Tone.GOOD, "try.solved.longer", made, fewest, firstWastedMove())
                : Remark.of(Remark.Tone.GOOD, "try.solved.longer.plain", made, fewest);
    }

    private Message whatIsLeft(Moment moment) {
        if (moment.position().equals(puzzle().goal())) {
            return Message.of("try.left.none");
        }
        return canAdvise()
                ? Message.of("try.left", movesLeft(moment))
                : Message.of("try.left.unknown", adviser.fewestMoves());
    }

    private BigInteger movesLeft(Moment moment) {
        return player.timeline() instanceof SplicedTimeline finish
                        && moment.moves().compareTo(finish.cut()) > 0
                ? finish.length().subtract(moment.moves())
                : adviser.movesFrom(moment.position());
    }

    private Optional<Adviser.Hint> currentHint() {
        return player.moment().equals(feedbackAt) && !player.isMoving() ? hint : Optional.empty();
    }

    private void showFeedback(Optional<Remark> newRemark, Optional<Adviser.Hint> hinted) {
        feedbackAt = player.moment();
        remark = newRemark;
        hint = hinted;
    }
}
