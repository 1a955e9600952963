package hanoi.lesson;

import hanoi.mode.Bookmark;
import hanoi.mode.Mode;
import hanoi.mode.ModeId;
import hanoi.mode.PanelId;
import hanoi.mode.PredictMode;
import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.options.SlideOptions;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import hanoi.timeline.Moment;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Clicks through a lesson. A slide is not a picture: it is the live workspace, opened at the slide's moment and then
 * stepped as by the arrow key. So the teacher can do anything else at any time, and come back. A slide's
 * pauses take a click each, after the last step of its board.
 *
 * <pre>{@code
 * Presentation talk = new Presentation(lesson, workspace);
 * talk.forward();    // the first click of the first slide, or the second slide if the first takes none
 * talk.back();       // exactly as it was before
 * }</pre>
 */
public final class Presentation {
    /** A slide that does not give its number of steps takes none if its solution has more than this. */
    public static final int MAX_UNSTATED_STEPS = 100;

    /** Enough about a workspace to tell the clicks of a slide apart, and to notice when the teacher has left them. */
    private record View(Setup setup, ModeId mode, StepSize stepSize, BigInteger lines, boolean showsAnswer) {
        static View of(Workspace workspace) {
            Mode mode = workspace.mode();
            return new View(
                    mode.setup(),
                    mode.id(),
                    workspace.stepping().size(),
                    mode.player().destination().lines(),
                    mode instanceof PredictMode predicting && predicting.showsAnswer());
        }

        boolean isInSameSolutionAs(View other) {
            return setup.equals(other.setup) && mode == other.mode;
        }
    }

    private final Workspace workspace;
    private Lesson lesson;
    private int index;
    private int lastStep;
    private int pausesPassed;
    private boolean editing;
    private boolean tooLong;
    private Optional<View> typedAt = Optional.empty();

    /** The current slide's board before its first step, and after each. */
    private List<View> views = List.of();

    /** Opens the first slide, which must exist. */
    public Presentation(Lesson lesson, Workspace workspace) {
        this.lesson = lesson;
        this.workspace = workspace;
        goTo(0, 0);
    }

    /** A presentation with a workspace of its own, for an export or a preview. */
    public static Presentation apart(Lesson lesson, Notation notation) {
        Workspace workspace = new Workspace(Setup.of(Catalogue.types().get(0), 1));
        workspace.setNotation(notation);
        return new Presentation(lesson, workspace);
    }

    public Lesson lesson() {
        return lesson;
    }

    public Workspace workspace() {
        return workspace;
    }

    /** The number of the current slide, from 0. */
    public int index() {
        return index;
    }

    public Slide slide() {
        return lesson.slides().get(index);
    }

    /** While a lesson is edited, a slide shows all its words at once, and its board can be stepped to a new end. */
    public void setEditing(boolean on) {
        editing = on;
    }

    /** Shows the words that are being typed in place of the step's caption, until the board moves. */
    public void showTypedWords() {
        typedAt = Optional.of(View.of(workspace));
    }

    /** The number of clicks that the current slide takes. */
    public int steps() {
        return boardSteps() + pauses();
    }

    /** The clicks that step its board, which are what {@code --steps} counts. */
    public int boardSteps() {
        return views.size() - 1;
    }

    /** How many clicks have been made or, off the script, had been made at the last one. */
    public int step() {
        return boardStep() + revealed();
    }

    /** Whether the slide takes no steps because it gives no number of them, and its solution has too many. */
    public boolean isTooLong() {
        return tooLong;
    }

    /** Whether the board is at one of the slide's steps. A slide with a board and no steps leaves its moves free. */
    public boolean isOnScript() {
        return views.contains(View.of(workspace))
                || (boardSteps() == 0 && shownSlide().isPresent());
    }

    /** Whether the board has been moved to where no click of the slide leads. */
    public boolean isOffItsSteps() {
        return !views.contains(View.of(workspace));
    }

    /** The slide with as many of its words as have been revealed. */
    public Slide revealedSlide() {
        if (!editing) {
            return slide().revealing(revealed());
        }
        Slide whole = slide().revealing(slide().pauses());
        // A slide that takes no steps keeps all its words above the board.
        return typedAt.equals(Optional.of(View.of(workspace)))
                ? new Slide(
                        whole.heading(),
                        whole.words(),
                        whole.notes(),
                        whole.start(),
                        OptionalInt.of(0),
                        whole.revealed())
                : whole;
    }

    /** The slide whose words head the board. There is none while the teacher is in another puzzle or mode. */
    public Optional<Slide> shownSlide() {
        View now = View.of(workspace);
        boolean belongs = slide().start().isPresent() ? now.isInSameSolutionAs(views.get(0)) : views.contains(now);
        return belongs ? Optional.of(revealedSlide()) : Optional.empty();
    }

    public boolean isAtEnd() {
        return index == lesson.slides().size() - 1 && step() == steps();
    }

    /**
     * One click. Off the script it steps whatever is on the board, and comes back once that has no more steps. Returns
     * false at the end of the lesson, where there is nothing left to do.
     */
    public boolean forward() {
        if (!isOnScript()) {
            if (!changesBoard(Mode::forward)) {
                resume();
            }
        } else if (boardStep() < boardSteps()) {
            lastStep = boardStep() + 1;
            pausesPassed = 0;
            workspace.player().land();
            workspace.mode().forward();
        } else if (revealed() < pauses()) {
            lastStep = boardSteps();
            pausesPassed++;
        } else if (!stepsPastItsEnd()) {
            if (isAtEnd()) {
                return false;
            }
            goTo(index + 1, 0);
        }
        return true;
    }

    /** Undoes one click. The slide is played again up to the step before, so the way back is exactly the way there. */
    public void back() {
        if (!isOnScript() || (editing && isOffItsSteps())) {
            if (!changesBoard(Mode::back)) {
                resume();
            }
        } else if (revealed() > 0) {
            pausesPassed = revealed() - 1;
        } else if (step() > 0) {
            Moment from = workspace.player().destination();
            replay(step() - 1);
            Moment to = workspace.player().destination();
            workspace.player().seek(from);
            workspace.player().flyTo(to);
        } else if (index > 0) {
            goTo(index - 1, Integer.MAX_VALUE);
        }
    }

    /** Comes back to the script where it was left. */
    public void resume() {
        goTo(index, step());
    }

    /** Shows slide {@code slideIndex} after {@code step} clicks, or after its last if it takes fewer. */
    public void goTo(int slideIndex, int step) {
        index = slideIndex;
        views = findViews();
        replay(Math.min(step, boardSteps()));
        pausesPassed = Math.min(step, steps()) - lastStep;
    }

    /** Goes on with an edited lesson, at slide {@code slideIndex}. If that plays as the current one does, the board stays. */
    public void revise(Lesson edited, int slideIndex) {
        Slide old = slide();
        lesson = edited;
        index = slideIndex;
        if (!slide().start().equals(old.start()) || !slide().steps().equals(old.steps())) {
            goTo(slideIndex, 0);
        }
    }

    /** A copy in which the next click of the script has been made. */
    public Presentation afterNextClick() {
        Presentation copy = apart(lesson, workspace.ownNotation());
        copy.setEditing(editing);
        copy.goTo(index, step());
        copy.forward();
        copy.workspace.player().land();
        return copy;
    }

    /** How many steps lead from the slide's start to what is on the board, if any number does. */
    public OptionalInt stepsToHere() {
        View here = View.of(workspace);
        Presentation trial = apart(Lesson.of(slide()), workspace.ownNotation());
        int found = trial.viewsUpTo(SlideOptions.MAX_STEPS).indexOf(here);
        return found < 0 ? OptionalInt.empty() : OptionalInt.of(found);
    }

    private int boardStep() {
        int found = views.indexOf(View.of(workspace));
        return found >= 0 ? found : lastStep;
    }

    private int pauses() {
        return editing ? 0 : slide().pauses();
    }

    private int revealed() {
        return boardStep() == boardSteps() ? Math.min(pausesPassed, pauses()) : 0;
    }

    /** Lets the teacher step to where a slide should end, if it has no end yet or if no slide follows it. */
    private boolean stepsPastItsEnd() {
        return editing && slide().start().isPresent() && (tooLong || isAtEnd()) && changesBoard(Mode::forward);
    }

    private boolean changesBoard(Consumer<Mode> step) {
        View before = View.of(workspace);
        step.accept(workspace.mode());
        return !View.of(workspace).equals(before);
    }

    private List<View> findViews() {
        OptionalInt stated = slide().start().isPresent() ? slide().steps() : OptionalInt.of(0);
        List<View> found = viewsUpTo(stated.orElse(MAX_UNSTATED_STEPS + 1));
        tooLong = stated.isEmpty() && found.size() > MAX_UNSTATED_STEPS + 1;
        return tooLong ? found.subList(0, 1) : found;
    }

    /** Opens the slide, and clicks until {@code limit} or until a click shows nothing new. */
    private List<View> viewsUpTo(int limit) {
        replay(0);
        List<View> found = new ArrayList<>(List.of(View.of(workspace)));
        while (found.size() <= limit) {
            View last = found.get(found.size() - 1);
            boolean wasLastAnswer = last.showsAnswer()
                    && workspace.mode() instanceof PredictMode predicting
                    && predicting.isLastAnswer();
            click();
            if (wasLastAnswer || View.of(workspace).equals(last)) {
                break;
            }
            found.add(View.of(workspace));
        }
        return found;
    }

    private void replay(int step) {
        Bookmark start = slide().start()
                .orElseGet(
                        () -> Bookmark.of(Setup.of(Catalogue.types().get(0), 3)).withPanel(PanelId.NONE));
        try {
            workspace.open(start);
        } catch (BadInputException e) {
            // The teacher's notation does not suit this slide, as when another target leaves too few moves for it.
            Map<Notation.Setting, String> settings =
                    Notation.DEFAULT.with(start.notation()).changesFrom(workspace.ownNotation());
            settings.remove(Notation.Setting.PEGS);
            settings.putAll(start.notation());
            workspace.open(start.withNotation(settings));
        }
        for (int made = 0; made < step; made++) {
            click();
        }
        lastStep = step;
        typedAt = Optional.empty();
    }

    private void click() {
        workspace.mode().forward();
        workspace.player().land();
    }
}
