package hanoi.ui;

import java.util.Objects;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Pane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** What the desktop sees of the window: its size, its icon, and full screen. */
final class WindowFrame {
    private static final double DEFAULT_WIDTH = 1280;
    private static final double DEFAULT_HEIGHT = 756;
    private static final double MIN_WIDTH = 960;
    private static final double MIN_HEIGHT = 560;
    private static final Duration SETTLING = Duration.millis(400);

    private final Stage stage;
    private final Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    private final double width = Math.min(DEFAULT_WIDTH, screen.getWidth());
    private final double height = Math.min(DEFAULT_HEIGHT, screen.getHeight());
    private boolean wasNeverWindowed;

    WindowFrame(Stage stage) {
        this.stage = stage;
    }

    /** Opens empty, so that the desktop can place the window while its parts are being made. */
    void open(boolean fullScreen) {
        wasNeverWindowed = fullScreen;
        stage.setScene(new Scene(new Pane()));
        takeUsualSize();
        // Some window managers open a window as small as it may be, so at first it may be no smaller.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.fullScreenProperty().addListener((property, was, full) -> {
            // It has no size of its own to come back to.
            if (!full && wasNeverWindowed) {
                wasNeverWindowed = false;
                takeUsualSize();
                stage.centerOnScreen();
            }
        });
        stage.show();
        Platform.runLater(() -> stage.setFullScreen(fullScreen));
        PauseTransition settling = new PauseTransition(SETTLING);
        settling.setOnFinished(event -> settle());
        settling.play();
    }

    private void takeUsualSize() {
        stage.setWidth(width);
        stage.setHeight(height);
    }

    /** What can wait until the first frame has been seen. */
    private void settle() {
        stage.setMinWidth(Math.min(MIN_WIDTH, width));
        stage.setMinHeight(Math.min(MIN_HEIGHT, height));
        stage.getIcons()
                .add(new Image(Objects.requireNonNull(WindowFrame.class.getResource("icon.png"))
                        .toExternalForm()));
    }
}
