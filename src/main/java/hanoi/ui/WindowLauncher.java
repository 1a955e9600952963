package hanoi.ui;

import hanoi.mode.StartupOptions;
import hanoi.support.BadInputException;
import hanoi.ui.dialogs.FileDialogs;
import hanoi.ui.state.Preferences;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Starts JavaFX and opens the window. */
public final class WindowLauncher {
    private WindowLauncher() {}

    /** Returns when the window has been closed. If it cannot be opened at all, throws {@link BadInputException}. */
    public static void open(StartupOptions startup) {
        startJavaFx();
        CompletableFuture<Void> closed = new CompletableFuture<>();
        Platform.runLater(() -> {
            try {
                Stage stage = new Stage();
                // Not at once: the toolkit is still taking the window down, and exiting would interrupt it.
                stage.setOnHidden(event -> Platform.runLater(() -> closed.complete(null)));
                new MainWindow(
                                stage,
                                startup,
                                new Preferences(Preferences.defaultFile()),
                                messages -> new FileDialogs.Native(stage, messages),
                                new Random())
                        .show();
            } catch (RuntimeException | LinkageError e) {
                closed.completeExceptionally(e);
            }
        });
        closed.join();
    }

    private static void startJavaFx() {
        NativeLibraries.requireForThisMachine();
        NativeLibraries.requireMemoryAccess();
        NativeLibraries.chooseWritableFolder();
        // JavaFX would stretch a cached image over each bar and panel, which without a GPU is slower than filling them.
        System.getProperties().putIfAbsent("prism.disableRegionCaching", "true");
        // JavaFX warns when it is loaded from the class path, which is how one jar can carry it.
        Logger log = Logger.getLogger("javafx");
        log.setLevel(Level.SEVERE);
        try {
            Platform.startup(() -> Platform.setImplicitExit(false));
        } catch (UnsupportedOperationException e) {
            String reason = String.valueOf(e.getMessage());
            throw new BadInputException(
                    reason.contains("DISPLAY") ? "error.window.display" : "error.window.toolkit", reason);
        }
        log.setLevel(Level.WARNING);
    }
}
