package hanoi.ui.lesson;

import hanoi.mode.Workspace;
import hanoi.support.Lazy;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.Preferences;
import java.util.Optional;
import javafx.scene.layout.Region;

/** The parts of the window that belong to lessons. None of them is shown while presenting. */
public final class LessonPanes {
    private final Preferences preferences;

    private final LessonDocument document;
    private final Lazy<Region> starters;
    private final Lazy<Region> bar;
    private final Lazy<Region> list;
    private final Lazy<SlideEditor> editor;

    public LessonPanes(Controls controls, Workspace workspace, Preferences preferences, LessonDocument document) {
        this.preferences = preferences;

        this.document = document;
        starters = new Lazy<>(() -> new LessonChooserBar(controls, document));
        bar = new Lazy<>(() -> new LessonBar(controls, document));
        editor = new Lazy<>(() -> new SlideEditor(controls, document));
        SlideActions actions = new SlideActions(
                controls,
                workspace,
                document,
                document::isEditing,
                () -> editor.get().editTitle());
        list = new Lazy<>(() -> new SlideList(controls, document, workspace::ownNotation, actions));
        controls.on(
                Action.LESSONS,
                () -> !isPresenting() && !document.isEditing(),
                () -> preferences.set("lessons", offersLessons() ? "hidden" : "shown"));
        controls.on(Action.NEW_LESSON, () -> !isPresenting(), document::create);
        controls.on(Action.OPEN_LESSON, () -> !isPresenting(), document::chooseAndOpen);
        controls.on(Action.SAVE_LESSON, document::isEditing, () -> document.save(() -> {}));
        controls.on(Action.SAVE_LESSON_AS, document::isEditing, () -> document.saveAs(() -> {}));
        controls.on(Action.CLOSE_LESSON, document::isEditing, document::close);
    }

    public void setPresenting(boolean on) {
        document.slideShow().setPresenting(on);
    }

    /** The bar at the very top: the open lesson's, or else the one that offers lessons. */
    public Optional<Region> bar() {
        return document.isEditing()
                ? Optional.of(bar.get())
                : Optional.of(starters)
                        .filter(shown -> !isPresenting() && offersLessons())
                        .map(Lazy::get);
    }

    /** The list of slides, at the left. */
    public Optional<Region> list() {
        return document.isEditing() ? Optional.of(list.get()) : Optional.empty();
    }

    /** The slide's words and notes, under the board. */
    public Optional<Region> editor() {
        return document.isEditing() && document.presentation().isPresent()
                ? Optional.of(editor.get())
                : Optional.empty();
    }

    private boolean isPresenting() {
        return document.slideShow().isPresenting();
    }

    private boolean offersLessons() {
        return !preferences.is("lessons", "hidden");
    }
}
