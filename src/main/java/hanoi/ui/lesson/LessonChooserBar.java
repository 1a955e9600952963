package hanoi.ui.lesson;

import hanoi.lesson.LessonFiles;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** Offers the built-in lessons, a new one, and a file, while no lesson is open. */
final class LessonChooserBar extends HBox {
    LessonChooserBar(Controls controls, LessonDocument document) {
        setId("lesson-chooser");
        getStyleClass().addAll("bar", "lesson-bar");
        getChildren().add(controls.label("editor.lessons"));
        for (String name : LessonFiles.BUILT_IN) {
            Button button = controls.describe(new Button(), Action.OPEN_LESSON, "editor.about." + name);
            button.setId("lesson-" + name);
            button.getStyleClass().add("built-in");
            button.setGraphic(Controls.icon());
            button.textProperty().bind(controls.text("editor.built-in." + name));
            button.setOnAction(event -> controls.update(() -> document.open(name, 0)));
            getChildren().add(button);
        }
        getChildren()
                .addAll(
                        controls.textButton(Action.NEW_LESSON),
                        controls.textButton(Action.OPEN_LESSON),
                        Controls.spacer(),
                        controls.iconButton(Action.LESSONS));
    }
}
