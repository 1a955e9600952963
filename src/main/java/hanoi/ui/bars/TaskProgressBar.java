package hanoi.ui.bars;

import hanoi.support.BackgroundTasks;
import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** Shows the progress of a background task, with a button to cancel it. */
public final class TaskProgressBar extends HBox {
    public TaskProgressBar(Controls controls) {
        WindowState state = controls.state();
        BackgroundTasks tasks = state.workspace().tasks();
        Label title = new Label();
        ProgressBar progress = new ProgressBar(0);
        progress.accessibleTextProperty().bind(title.textProperty());
        setId("task-progress");
        getStyleClass().add("group");
        Button cancel = controls.textButton(Action.CANCEL);
        controls.on(
                Action.CANCEL, () -> tasks.running().stream().findFirst().ifPresent(task -> tasks.cancel(task.kind())));
        state.onChange(() -> {
            Optional<BackgroundTasks.RunningTask> first =
                    tasks.running().stream().findFirst();
            Controls.setShown(this, first.isPresent());
            first.ifPresent(task -> {
                // The controls are added only when first needed, since even hidden ones take time to style.
                if (getChildren().isEmpty()) {
                    getChildren().addAll(title, progress, cancel);
                }
                title.setText(state.messages().get(task.kind().title()));
                progress.setProgress(task.progress());
            });
        });
    }
}
