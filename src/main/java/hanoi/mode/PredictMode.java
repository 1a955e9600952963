package hanoi.mode;

import hanoi.mode.explain.Headline;
import hanoi.mode.explain.MoveExplainer;
import hanoi.mode.explain.Question;
import hanoi.mode.explain.Questioner;
import hanoi.mode.explain.Remark;
import hanoi.model.Move;
import hanoi.model.Tray;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import hanoi.timeline.Moment;
import hanoi.timeline.Plan;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.Player;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Asks about each step of a solution before it is shown: by move, or by line about calls and returns. It uses the same
 * player as {@link WatchMode}, so switching between the two stays at the same place.
 */
public final class PredictMode implements InteractiveMode {
    /** What the user last answered, and where. */
    private record Guess(Moment at, OptionalInt choice, Message reply, Remark remark) {}

    private final WatchMode watchMode;
    private Notation notation = Notation.DEFAULT;

    /** The moment that answers a question, while that answer is being explained. */
    private @Nullable Moment revealed;

    private Optional<Guess> guess = Optional.empty();

    PredictMode(WatchMode watchMode) {
        this.watchMode = watchMode;
    }

    @Override
    public void enter(PuzzleChoice choice) {
        watchMode.enter(choice);
        notation = choice.notation().forPegs(puzzle().rules().pegs());
        guess = Optional.empty();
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

    @Override
    public boolean showsCalls() {
        return watchMode.showsCalls();
    }

    @Override
    public Bookmark replay() {
        return watchMode.replay();
    }

    @Override
    public Bookmark bookmark() {
        return watchMode.bookmark().withMode(id());
    }

    /** Whether it asks about calls. A solution that makes none is asked about by move. */
    public boolean isByLine() {
        Timeline timeline = player().timeline();
        return watchMode.stepping().size() == StepSize.LINE
                && showsCalls()
                && timeline.root()
                        .filter(root -> !timeline.children(root).isEmpty())
                        .isPresent();
    }

    /** Whether the answer to a question is showing, which is a step of its own although no disk moves. */
    public boolean showsAnswer() {
        return player().destination().equals(revealed)
                && questionAt(shifted(player().destination(), -1)).isPresent();
    }

    /** Whether the answer that is showing is to the last question. */
    public boolean isLastAnswer() {
        return showsAnswer()
                && questionAt(nearestQuestion(player().destination(), 1)).isEmpty();
    }

    /** The question that is waiting for an answer. */
    public Optional<Question> asked() {
        return showsAnswer() || player().isPlaying() ? Optional.empty() : questionAt(player().destination());
    }

    /** The question whose answer is showing. */
    public Optional<Question> answered() {
        return showsAnswer() ? questionAt(shifted(player().destination(), -1)) : Optional.empty();
    }

    /** The index of the wrong choice that has just been given. */
    public OptionalInt wrongChoice() {
        return guessHere().map(Guess::choice).orElse(OptionalInt.empty());
    }

    private Optional<Question> questionAt(Moment moment) {
        Questioner questioner = new Questioner(setup(), player().timeline(), notation);
        return isByLine() ? questioner.aboutLine(moment) : questioner.aboutMove(moment);
    }

    /** The moment that is {@code steps} moves or lines later, or the nearer end. */
    private Moment shifted(Moment moment, int steps) {
        StepUnit unit = isByLine() ? StepUnit.LINE : StepUnit.MOVE;
        Timeline timeline = player().timeline();
        return timeline.at(
                unit,
                unit.of(moment)
                        .add(BigInteger.valueOf(steps))
                        .max(BigInteger.ZERO)
                        .min(timeline.length(unit)));
    }

    /** The nearest moment with a question, from {@code moment} on in that direction, or else the end that lies there. */
    private Moment nearestQuestion(Moment moment, int direction) {
        Moment at = moment;
        while (isByLine()
                && !Questioner.asksAboutLine(at)
                && !shifted(at, direction).equals(at)) {
            at = shifted(at, direction);
        }
        return at;
    }

    /** Shows the answer, or else goes on to the next question. Lines that ask nothing are passed in one step. */
    @Override
    public void forward() {
        Moment here = player().destination();
        Moment next = asked().isPresent() ? shifted(here, 1) : nearestQuestion(here, 1);
        revealed = asked().isPresent() ? next : null;
        player().flyTo(next);
        guess = Optional.empty();
    }

    @Override
    public void back() {
        Moment here = player().destination();
        Moment before = nearestQuestion(shifted(here, -1), -1);
        if (showsAnswer() || questionAt(before).isEmpty() || (!isByLine() && asked().isEmpty())) {
            revealed = null;
            player().flyTo(before);
        } else if (!before.equals(here)) {
            revealed = shifted(before, 1);
            player().flyTo(revealed);
        }
        guess = Optional.empty();
    }

    /** Gives the choice with that index, if the question has one. */
    public void answer(int choice) {
        asked().filter(question -> choice < question.choices().size()).ifPresent(question -> {
            player().land();
            if (choice == question.right()) {
                forward();
                noteRight();
            } else {
                noteWrong(
                        OptionalInt.of(choice),
                        question.choices().get(choice).reply(),
                        new Remark(Remark.Tone.ASKING, Message.of("predict.again")));
            }
        });
    }

    /** A move on the board answers the question by move, and goes straight on from the last answer. */
    @Override
    public void tryMove(Tray tray, Move move) {
        Moment here = player().destination();
        if (isByLine() || questionAt(here).isEmpty()) {
            return;
        }
        Moment next = shifted(here, 1);
        revealed = null;
        if (next.trayMove().orElseThrow().move().equals(move)) {
            revealed = next;
            player().seek(next);
            noteRight();
        } else {
            Remark remark = violation(move)
                    .flatMap(broken -> Remark.of(Remark.Tone.BAD, "refusal.said", broken.reason()))
                    .orElse(new Remark(Remark.Tone.ASKING, Message.of("predict.wrong")));
            noteWrong(OptionalInt.empty(), MoveExplainer.of(next, player().timeline(), puzzle()), remark);
        }
    }

    private void noteRight() {
        Message right = Message.of("predict.right");
        guess = Optional.of(
                new Guess(player().destination(), OptionalInt.empty(), right, new Remark(Remark.Tone.GOOD, right)));
    }

    private void noteWrong(OptionalInt choice, Message reply, Remark remark) {
        guess = Optional.of(new Guess(player().destination(), choice, reply, remark));
    }

    private Optional<Guess> guessHere() {
        return guess.filter(given -> given.at().equals(player().destination()));
    }

    @Override
    public Optional<Plan.Step> planStep() {
        return showsAnswer() && !isByLine() ? watchMode.planStep() : Optional.empty();
    }

    @Override
    public Headline headline() {
        Moment moment = player().destination();
        Headline watched = watchMode.headline();
        Optional<Remark> remark = guessHere().map(Guess::remark);
        Optional<Question> answered = answered();
        if (answered.isPresent()) {
            Question.Choice answer = answered.get().answer();
            Message idea = isByLine() ? Message.of("question.answer", answer.label()) : watched.idea();
            return new Headline(idea, answer.reply(), watched.counter(), isSolved() ? watched.remark() : remark);
        }
        BigInteger total = player().timeline().length();
        return asked().map(question -> new Headline(
                        question.prompt(),
                        guessHere().map(Guess::reply).orElse(Message.of(isByLine() ? "predict.choose" : "predict.how")),
                        isByLine()
                                ? Message.of("caption.count", moment.moves(), total)
                                : Message.of("predict.counter", moment.moves().add(BigInteger.ONE), total),
                        remark))
                .orElse(
                        isBetweenQuestions()
                                ? new Headline(watched.idea(), Message.of("predict.onward"), watched.counter(), remark)
                                : watched);
    }

    private boolean isBetweenQuestions() {
        return !player().isPlaying()
                && questionAt(nearestQuestion(player().destination(), 1)).isPresent();
    }
}
