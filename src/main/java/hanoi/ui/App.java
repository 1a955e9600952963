package hanoi.ui;

import hanoi.lesson.Lesson;
import hanoi.lesson.Opening;
import hanoi.model.BadInput;
import hanoi.picture.Board;
import hanoi.picture.CodePanel;
import hanoi.picture.Look;
import hanoi.picture.Palette;
import hanoi.solver.Catalogue;
import hanoi.solver.Dialect;
import hanoi.solver.Setup;
import hanoi.text.Caption;
import hanoi.text.Language;
import hanoi.text.Words;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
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
        Background.run(App::rehearse);
        Natives.skipMissingGraphicsCard();
        Natives.requireForThisMachine();
        Natives.chooseWritableFolder();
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
        Background.run(Footprint::keepSmall);
        closed.join();
    }

    /** Draws pictures that nobody sees, so that their classes load on another core while the toolkit starts. */
    private static void rehearse() {
        Lesson lesson = new Lesson(Setup.of(Catalogue.variants().get(0), 3));
        Look look = new Look(Palette.LIGHT, Words.in(Language.ENGLISH));
        lesson.focus().setShown(true);
        Caption.title(lesson, look.words());
        Board.draw(lesson, look, 900, 600);
        new CodePanel(() -> Dialect.PYTHON).draw(lesson, look, 400, 500);
    }

    private static void startToolkit() {
        quietUnsafeWarning();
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
