package hanoi.ui.lesson;

import hanoi.lesson.LessonDraft;
import hanoi.lesson.Presentation;
import hanoi.lesson.SlideStart;
import hanoi.mode.Bookmark;
import hanoi.mode.Workspace;
import hanoi.support.BadInputException;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;

/** What each action that edits a lesson does, and when it has something to do. */
final class SlideActions {
    private final Workspace workspace;
    private final Controls controls;
    private final LessonDocument document;
    private final Runnable editTitle;

    /** No action is available unless {@code editing} is true. {@code editTitle} is run for each new slide. */
    SlideActions(
            Controls controls,
            Workspace workspace,
            LessonDocument document,
            BooleanSupplier editing,
            Runnable editTitle) {
        this.workspace = workspace;
        this.controls = controls;
        this.document = document;
        this.editTitle = editTitle;
        BooleanSupplier onSlide =
                () -> editing.getAsBoolean() && document.presentation().isPresent();
        BooleanSupplier onMoment =
                () -> onSlide.getAsBoolean() && talk().slide().start().isPresent();

        controls.on(Action.ADD_MOMENT, editing, () -> add(Optional.of(moment())));
        controls.on(Action.ADD_WORDS, editing, () -> add(Optional.empty()));
        controls.on(Action.REPLACE_MOMENT, onSlide, () -> {
            draft().setMoment(slide(), moment());
            document.show(slide());
        });
        controls.on(
                Action.END_HERE,
                onMoment,
                () -> endAfter(talk().stepsToHere().orElseThrow(() -> new BadInputException("error.draft.end"))));
        controls.on(Action.END_LATER, onMoment, () -> endAfter(talk().boardSteps() + 1));
        controls.on(
                Action.RUN_TO_END,
                () -> onMoment.getAsBoolean() && talk().slide().steps().isPresent(),
                () -> {
                    int step = talk().step();
                    draft().setSteps(slide(), OptionalInt.empty());
                    document.show(slide());
                    talk().goTo(slide(), step);
                });
        controls.on(Action.SLIDE_UP, () -> onSlide.getAsBoolean() && slide() > 0, () -> move(slide(), slide() - 1));
        controls.on(Action.SLIDE_DOWN, () -> onSlide.getAsBoolean() && hasNext(), () -> move(slide(), slide() + 1));
        controls.on(Action.DELETE_SLIDE, onSlide, () -> {
            draft().delete(slide());
            document.show(slide());
        });
        controls.on(
                Action.UNDO_EDIT,
                () -> editing.getAsBoolean() && draft().undoable().isPresent(),
                () -> document.show(draft().undo()));
        controls.on(
                Action.REDO_EDIT,
                () -> editing.getAsBoolean() && draft().redoable().isPresent(),
                () -> document.show(draft().redo()));
        controls.on(Action.PREVIOUS_SLIDE, () -> slide() > 0, () -> talk().goTo(slide() - 1, 0));
        controls.on(Action.NEXT_SLIDE, () -> slide() >= 0 && hasNext(), () -> talk().goTo(slide() + 1, 0));
    }

    void move(int from, int to) {
        draft().move(from, to);
        document.show(to);
    }

    private void add(Optional<Bookmark> moment) {
        int index = slide() + 1;
        draft().add(index, controls.messages().get("editor.new-slide"), moment);
        document.show(index);
        talk().goTo(index, 0);
        editTitle.run();
    }

    private void endAfter(int steps) {
        draft().setSteps(slide(), OptionalInt.of(steps));
        document.show(slide());
        talk().goTo(slide(), steps);
    }

    /** A disk in flight lands first, so that the moment is the one that the teacher has stepped to. */
    private Bookmark moment() {
        workspace.player().land();
        return SlideStart.of(workspace);
    }

    private boolean hasNext() {
        return slide() < talk().lesson().slides().size() - 1;
    }

    private int slide() {
        return document.slide();
    }

    private LessonDraft draft() {
        return document.draft().orElseThrow();
    }

    private Presentation talk() {
        return document.presentation().orElseThrow();
    }
}
