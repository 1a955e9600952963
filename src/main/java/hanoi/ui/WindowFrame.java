package hanoi.ui;

import java.util.Objects;
import javafx.animation.PauseTransition;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** What the desktop sees of the window: its size, its icon, and full screen. */
final class WindowFrame {
    private static final double DEFAULT_WIDTH = 1280;
    private static final double DEFAULT_HEIGHT = 756;
    private static final double MIN_WIDTH = 960;
    private static final double MIN_HEIGHT = 560;
    private static final Duration TIME_TO_BE_PLACED = Duration.millis(400);

    private final Stage stage;
    private final Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    private final double width = Math.min(DEFAULT_WIDTH, screen.getWidth());
    private final double height = Math.min(DEFAULT_HEIGHT, screen.getHeight());

    WindowFrame(Stage stage) {
        this.stage = stage;
    }

    void open(boolean fullScreen) {
        stage.getIcons()
                .add(new Image(Objects.requireNonNull(WindowFrame.class.getResource("icon.png"))
                        .toExternalForm()));
        stage.setWidth(width);
        stage.setHeight(height);
        // Some window managers open a window as small as it may be, so at first it may be no smaller.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);

        stage.show();
        PauseTransition untilPlaced = new PauseTransition(TIME_TO_BE_PLACED);
        untilPlaced.setOnFinished(event -> {
            stage.setMinWidth(Math.min(MIN_WIDTH, width));
            stage.setMinHeight(Math.min(MIN_HEIGHT, height));
            // Any sooner, and the window would have no size to come back to when it leaves full screen.
            if (fullScreen) {
                stage.setFullScreen(true);
            }
        });
        untilPlaced.play();
    }
}
