package hanoi.ui;

import hanoi.lesson.Opening;
import hanoi.model.BadInput;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Starts JavaFX and opens the window. */
public final class App {
    /** Held here, or the level set on it could be collected with it. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    private App() {}

    /** Returns when the window has been closed. If it cannot be opened at all, that is {@link BadInput}. */
    public static void open(Opening opening) {
        CompletableFuture<Void> closed = new CompletableFuture<>();
        startToolkit();
        Platform.runLater(() -> {
            try {
                Stage stage = new Stage();
                // Not at once: the toolkit is still taking the window down, and exiting would interrupt it.
                stage.setOnHidden(event -> Platform.runLater(() -> closed.complete(null)));
                new MainWindow(stage, opening, new Preferences(Preferences.usualFile()), FileDialogs.Native::new)
                        .show();
            } catch (RuntimeException | LinkageError e) {
                closed.completeExceptionally(e);
            }
        });
        closed.join();
    }

    private static void startToolkit() {
        // JavaFX warns when it is loaded from the class path, which is how one jar can carry it.
        TOOLKIT_LOG.setLevel(Level.SEVERE);
        try {
            Platform.startup(() -> Platform.setImplicitExit(false));
            TOOLKIT_LOG.setLevel(Level.WARNING);
        } catch (UnsupportedOperationException e) {
            throw new BadInput(
                    String.valueOf(e.getMessage()).contains("DISPLAY")
                            ? "error.window.display"
                            : "error.window.toolkit",
                    String.valueOf(e.getMessage()));
        }
    }
}
