package hanoi.ui;

import hanoi.lesson.Errands;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** The progress of work that runs beside the lesson, with a way to stop it. */
final class ErrandBar extends HBox {
    ErrandBar(Controls controls) {
        Desk desk = controls.desk();
        Errands errands = desk.lesson().errands();
        Label title = new Label();
        ProgressBar progress = new ProgressBar(0);
        progress.accessibleTextProperty().bind(title.textProperty());
        setId("errand");
        getStyleClass().add("group");
        Button cancel = controls.textButton(Action.CANCEL);
        controls.on(
                Action.CANCEL,
                () -> errands.running().stream().findFirst().ifPresent(errand -> errands.cancel(errand.kind())));
        desk.watch(() -> {
            Optional<Errands.Errand> first = errands.running().stream().findFirst();
            Controls.offer(this, first.isPresent());
            first.ifPresent(errand -> {
                // Not before they are needed, since even hidden controls take time to style.
                if (getChildren().isEmpty()) {
                    getChildren().addAll(title, progress, cancel);
                }
                title.setText(desk.words().say(errand.kind().title()));
                progress.setProgress(errand.share());
            });
        });
    }
}
