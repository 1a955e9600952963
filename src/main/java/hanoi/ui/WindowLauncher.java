package hanoi.ui;

import hanoi.mode.StartupOptions;
import hanoi.support.BadInputException;
import hanoi.ui.canvas.Fonts;
import hanoi.ui.dialogs.FileDialogs;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Starts JavaFX and opens the window. */
public final class WindowLauncher {

    private final CompletableFuture<Void> started =
            CompletableFuture.runAsync(WindowLauncher::start, BackgroundThreads::run);

    /** Begins to start JavaFX on other threads, so that this one can read the arguments meanwhile. */
    public WindowLauncher() {}

    /** Returns once JavaFX has started, or has failed to. Leaving sooner can crash its native code. */
    public void awaitStartup() {
        started.exceptionally(failure -> null).join();
    }

    /** Returns when the window has been closed. If it cannot be opened at all, that is {@link BadInputException}. */
    public void open(StartupOptions startup) {
        CompletableFuture<Void> closed = new CompletableFuture<>();

        try {
            started.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof BadInputException refusal ? refusal : e;
        }
        Platform.runLater(() -> {
            try {
                Stage stage = new Stage();
                // Not at once: the toolkit is still taking the window down, and exiting would interrupt it.
                stage.setOnHidden(event -> Platform.runLater(() -> closed.complete(null)));
                new MainWindow(stage, startup, new Preferences(Preferences.defaultFile()), FileDialogs.Native::new)
                        .show();
            } catch (RuntimeException | LinkageError e) {
                closed.completeExceptionally(e);
            }
        });

        closed.join();
    }

    private static void start() {
        NativeLibraries.skipMissingGraphicsCard();
        NativeLibraries.requireForThisMachine();
        NativeLibraries.chooseWritableFolder();
        quietUnsafeWarning();
        // JavaFX would stretch a cached image over each bar and panel, which without a GPU is slower than filling them.
        System.getProperties().putIfAbsent("prism.disableRegionCaching", "true");

        startToolkit();
        BackgroundThreads.run(Fonts::prepare);
    }

    private static void startToolkit() {
        // JavaFX warns when it is loaded from the class path, which is how one jar can carry it.
        Optional<Logger> log =
                Platform.class.getModule().isNamed() ? Optional.empty() : Optional.of(Logger.getLogger("javafx"));
        log.ifPresent(found -> found.setLevel(Level.SEVERE));
        try {
            Platform.startup(() -> Platform.setImplicitExit(false));
            log.ifPresent(found -> found.setLevel(Level.WARNING));
        } catch (UnsupportedOperationException e) {
            throw new BadInputException(
                    String.valueOf(e.getMessage()).contains("DISPLAY")
                            ? "error.window.display"
                            : "error.window.toolkit",
                    String.valueOf(e.getMessage()));
        }
    }

    /**
     * JavaFX 21, the last to run on Java 17, draws through {@code Unsafe}, and Java 24 and later warn of that once. The
     * option that allows it cannot be given in a jar's manifest, so this marks the warning as already given.
     */
    private static void quietUnsafeWarning() {
        try {
            Method markWarned = Class.forName("sun.misc.Unsafe").getDeclaredMethod("trySetMemoryAccessWarned");
            markWarned.setAccessible(true);
            markWarned.invoke(null);
        } catch (ReflectiveOperationException | InaccessibleObjectException e) {
            // An earlier Java has no such warning, and on a later one the warning does no harm.
        }
    }
}
