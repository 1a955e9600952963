package hanoi.bench;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.stage.Stage;

/** The baseline for launching: a window of Hanoi's size with one label in it. */
public final class BareWindow {
    private BareWindow() {}

    public static void main(String[] args) {
        Platform.startup(() -> {
            Stage stage = new Stage();
            stage.setScene(new Scene(new Label("Hanoi")));
            stage.setWidth(1280);
            stage.setHeight(756);
            // Some window managers would open it at a size of their own.
            stage.setMinWidth(1280);
            stage.setMinHeight(756);
            stage.show();
        });
    }
}
