package hanoi.ui.lesson;

import hanoi.picture.draw.Typeface;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The bar of an open lesson: its title, undo and redo, and what can be done with the whole of it. */
final class LessonBar extends HBox {
    LessonBar(Controls controls, LessonDocument document) {
        TextField title = new TextField();
        title.setId("lesson-title");
        setHgrow(title, Priority.ALWAYS);
        LiveText liveTitle = new LiveText(
                controls,
                document,
                title,
                Typeface.REGULAR,
                "editor.lesson-title",
                (draft, text) -> draft.setLessonTitle(document.slide(), text));
        Button undo = controls.button(Action.UNDO_EDIT);
        undo.setMinWidth(0);
        Button redo = controls.textButton(Action.REDO_EDIT);
        Button save = controls.twoLabelButton(Action.SAVE_LESSON, document::hasUnsavedChanges, "editor.save-changes");
        Button export = controls.textButton(Action.EXPORT);
        export.setId("export-lesson");
        Button present = controls.textButton(Action.PRESENT);
        present.setId("present-lesson");
        present.getStyleClass().add("accent");
        MenuButton menu = controls.iconMenu(new MenuButton(), Action.LESSON_MENU, "lesson-menu");
        Stream.of(
                        Action.PRESENT_IN_WINDOW,
                        Action.SAVE_LESSON_AS,
                        Action.NEW_LESSON,
                        Action.OPEN_LESSON,
                        Action.CLOSE_LESSON)
                .forEach(action -> menu.getItems().add(controls.menuItem(new MenuItem(), action)));
        controls.on(Action.LESSON_MENU, () -> getScene() != null, () -> {
            menu.requestFocus();
            menu.show();
        });

        setId("lesson-bar");
        getStyleClass().addAll("bar", "lesson-bar");
        getChildren()
                .addAll(
                        title,
                        undo,
                        redo,
                        controls.textButton(Action.ADD_MOMENT),
                        save,
                        export,
                        present,
                        menu,
                        controls.iconButton(Action.CLOSE_LESSON));
        controls.onChange(() -> document.draft().ifPresent(draft -> {
            liveTitle.show(draft, draft.lessonTitle());
            Controls.setShown(undo, draft.undoable().isPresent());
            draft.undoable().ifPresent(edit -> undo.setText(controls.messages().get("editor.undo", edit)));
            Controls.setShown(redo, draft.redoable().isPresent());
            Controls.setShown(export, document.presentation().isPresent());
        }));
    }
}
