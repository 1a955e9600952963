package hanoi.ui.lesson;

import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.util.Optional;
import javafx.scene.layout.Region;

/** The parts of the window that belong to lessons. None of them is shown while presenting. */
public final class LessonPanes {
    private final WindowState state;
    private final LessonDocument document;
    private final Region starters;
    private final Region bar;
    private final SlideList list;
    private final SlideEditor editor;
    private boolean presenting;

    public LessonPanes(Controls controls, LessonDocument document) {
        state = controls.state();
        this.document = document;
        starters = new LessonChooserBar(controls, document);
        bar = new LessonBar(controls, document);
        editor = new SlideEditor(controls, document);
        SlideActions actions = new SlideActions(controls, document, this::isEditing, editor::editTitle);
        list = new SlideList(controls, actions);

        controls.on(
                Action.LESSONS,
                () -> !presenting && !isEditing(),
                () -> state.preferences().set("lessons", offersLessons() ? "hidden" : "shown"));
        controls.on(Action.NEW_LESSON, () -> !presenting, document::create);
        controls.on(Action.OPEN_LESSON, () -> !presenting, document::chooseAndOpen);
        controls.on(Action.SAVE_LESSON, this::isEditing, () -> document.save(() -> {}));
        controls.on(Action.SAVE_LESSON_AS, this::isEditing, () -> document.saveAs(() -> {}));
        controls.on(Action.CLOSE_LESSON, this::isEditing, document::close);
    }

    public void setPresenting(boolean on) {
        presenting = on;
    }

    /** The bar at the very top: the open lesson's, or else the one that offers lessons. */
    public Optional<Region> bar() {
        return isEditing() ? Optional.of(bar) : Optional.of(starters).filter(shown -> !presenting && offersLessons());
    }

    /** The list of slides, at the left. */
    public Optional<Region> list() {
        return isEditing() ? Optional.of(list) : Optional.empty();
    }

    /** The slide's words and notes, under the board. */
    public Optional<Region> editor() {
        return isEditing() && state.presentation().isPresent() ? Optional.of(editor) : Optional.empty();
    }

    private boolean isEditing() {
        return !presenting && document.draft().isPresent();
    }

    private boolean offersLessons() {
        return !state.preferences().is("lessons", "hidden");
    }
}
