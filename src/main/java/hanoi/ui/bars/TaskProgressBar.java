package hanoi.ui.bars;

import hanoi.support.BackgroundTasks;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** Shows the progress of a background task, with a button to cancel it. */
public final class TaskProgressBar extends HBox {
    public TaskProgressBar(Controls controls, BackgroundTasks tasks) {

        Label title = new Label();
        ProgressBar progress = new ProgressBar(0);
        progress.accessibleTextProperty().bind(title.textProperty());
        setId("task-progress");
        getStyleClass().add("group");
        getChildren().addAll(title, progress, controls.textButton(Action.CANCEL));
        controls.on(
                Action.CANCEL, () -> tasks.running().stream().findFirst().ifPresent(task -> tasks.cancel(task.kind())));
        controls.onChange(() -> {
            Optional<BackgroundTasks.RunningTask> first =
                    tasks.running().stream().findFirst();

            first.ifPresent(task -> {
                title.setText(controls.messages().get(task.kind().title()));
                progress.setProgress(task.progress());
            });
        });
    }
}
