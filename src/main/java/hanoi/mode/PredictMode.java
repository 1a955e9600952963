package hanoi.mode;

import hanoi.mode.explain.Headline;
import hanoi.mode.explain.MoveExplainer;
import hanoi.mode.explain.Remark;
import hanoi.model.Move;
import hanoi.model.RuleViolation;
import hanoi.model.Tray;
import hanoi.solver.Setup;
import hanoi.support.Message;
import hanoi.timeline.Moment;
import hanoi.timeline.Plan;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Asks the user to guess each move of a solution before it is shown. It uses the same player as {@link WatchMode}, so
 * switching between the two stays at the same move.
 */
public final class PredictMode implements InteractiveMode {
    private final WatchMode watchMode;

    /** The moment whose move has been revealed and is being explained. At any other, the user is asked to guess. */
    private @Nullable Moment revealed;

    private @Nullable Moment guessedAt;
    private Optional<Remark> feedback = Optional.empty();

    PredictMode(WatchMode watchMode) {
        this.watchMode = watchMode;
    }

    @Override
    public void enter(PuzzleChoice choice) {
        watchMode.enter(choice);
        guessedAt = null;
    }

    void forgetAnswer() {
        revealed = null;
    }

    @Override
    public Player player() {
        return watchMode.player();
    }

    @Override
    public ModeId id() {
        return ModeId.PREDICT;
    }

    @Override
    public Setup setup() {
        return watchMode.setup();
    }

    @Override
    public List<PanelId> panels() {
        return watchMode.panels();
    }

    @Override
    public void onPanelChosen(PanelId panel) {
        watchMode.onPanelChosen(panel);
    }

    /** Whether the answer to a question is showing, which is a step of its own although no disk moves. */
    public boolean showsAnswer() {
        return player().destination().equals(revealed);
    }

    @Override
    public Bookmark replay() {
        return watchMode.replay();
    }

    @Override
    public Bookmark bookmark() {
        return watchMode.bookmark().withMode(id());
    }

    @Override
    public void forward() {
        if (player().destination().equals(revealed) || next().isEmpty()) {
            player().land();
            revealed = null;
        } else {
            revealed = next().orElseThrow();
            player().flyTo(revealed);
        }
        guessedAt = null;
    }

    @Override
    public void back() {
        BigInteger moves = player().destination().moves();
        if (player().destination().equals(revealed) || (moves.signum() > 0 && next().isEmpty())) {
            revealed = null;
            player().flyTo(player().timeline().at(moves.subtract(BigInteger.ONE)));
        } else if (moves.signum() > 0) {
            player().seek(moves);
            revealed = player().moment();
        }
        guessedAt = null;
    }

    @Override
    public void tryMove(Tray tray, Move move) {
        Optional<Moment> right =
                next().filter(moment -> moment.trayMove().orElseThrow().move().equals(move));
        Optional<RuleViolation> violation = violation(move);
        revealed = right.orElse(null);
        right.ifPresent(player()::seek);
        guessedAt = player().moment();
        if (right.isPresent()) {
            feedback = Remark.of(Remark.Tone.GOOD, "predict.right");
        } else {
            feedback = violation.isPresent()
                    ? Remark.of(Remark.Tone.BAD, "refusal.said", violation.get().reason())
                    : Remark.of(Remark.Tone.ASKING, "predict.wrong");
        }
    }

    @Override
    public Optional<Plan.Step> planStep() {
        return player().moment().equals(revealed) ? watchMode.planStep() : Optional.empty();
    }

    @Override
    public Headline headline() {
        Moment moment = player().moment();
        Timeline timeline = player().timeline();
        Optional<Remark> remark = moment.equals(guessedAt) ? feedback : Optional.empty();
        Headline watched = watchMode.headline();
        if (moment.equals(revealed)) {
            return new Headline(
                    watched.idea(),
                    MoveExplainer.of(moment, timeline, puzzle()),
                    watched.counter(),
                    isSolved() ? watched.remark() : remark);
        }
        Optional<Moment> next = next();
        if (next.isEmpty() || player().isMoving()) {
            return watched;
        }
        return new Headline(
                Message.of("predict.question"),
                remark.isPresent() ? MoveExplainer.of(next.get(), timeline, puzzle()) : Message.of("predict.how"),
                Message.of("predict.counter", next.get().moves(), timeline.length()),
                remark);
    }

    private Optional<Moment> next() {
        BigInteger move = player().destination().moves().add(BigInteger.ONE);
        return move.compareTo(player().timeline().length()) > 0
                ? Optional.empty()
                : Optional.of(player().timeline().at(move));
    }
}
