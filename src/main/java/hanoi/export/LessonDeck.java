package hanoi.export;

import hanoi.lesson.Lesson;
import hanoi.lesson.Presentation;
import hanoi.lesson.Slide;
import hanoi.mode.ModeId;
import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.picture.board.SlideWarnings;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import hanoi.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Every step of every slide of a lesson. */
public final class LessonDeck extends Deck {
    /** Each takes two steps: the question and its answer. */
    private static final int MAX_QUESTIONS_FOR_TRY = 15;

    private final Presentation presentation;
    private final int steps;

    /** Throws {@link BadInputException} if the lesson has no slides or too many steps. */
    public LessonDeck(Lesson lesson, Notation notation) {
        if (lesson.slides().isEmpty()) {
            throw new BadInputException("error.lesson.empty");
        }
        presentation = Presentation.apart(
                new Lesson(
                        lesson.title(),
                        lesson.slides().stream()
                                .map(LessonDeck::askingInsteadOfTrying)
                                .toList(),
                        lesson.firstLines(),
                        lesson.warnings()),
                notation);
        int clicks = lesson.slides().size() - 1;
        for (int index = 0; index < lesson.slides().size(); index++) {
            presentation.goTo(index, 0);
            clicks += presentation.steps();
            if (clicks > MAX_STEPS) {
                throw new BadInputException("error.export.lesson.steps", MAX_STEPS);
            }
        }
        steps = clicks;
    }

    /** Nobody can move the disks of an export, so a Try slide asks for the moves from the same position. */
    private static Slide askingInsteadOfTrying(Slide slide) {
        return slide.start()
                .filter(start -> start.mode() == ModeId.TRY)
                .map(start -> new Slide(
                        slide.heading(),
                        slide.words(),
                        slide.notes(),
                        Optional.of(start.withMode(ModeId.PREDICT).withStepSize(StepSize.MOVE)),
                        OptionalInt.of(2 * MAX_QUESTIONS_FOR_TRY),
                        slide.revealed()))
                .orElse(slide);
    }

    /** Whatever the export does not show as it was written. */
    public List<Lesson.Warning> warnings() {
        return SlideWarnings.of(presentation.lesson());
    }

    @Override
    String title(Messages messages) {
        Lesson lesson = presentation.lesson();
        return lesson.title().isEmpty() ? lesson.slides().get(0).title() : lesson.title();
    }

    @Override
    public int steps() {
        return steps;
    }

    @Override
    Workspace workspace() {
        return presentation.workspace();
    }

    @Override
    Optional<Slide> slide() {
        return Optional.of(presentation.revealedSlide());
    }

    @Override
    void rewind() {
        presentation.goTo(0, 0);
    }

    @Override
    boolean forward() {
        int before = presentation.index();
        presentation.forward();
        return presentation.index() != before;
    }
}
