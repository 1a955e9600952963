package hanoi.ui;

import hanoi.mode.StartupOptions;
import hanoi.mode.Workspace;
import hanoi.picture.Pictures;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Shape;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.ui.canvas.PictureView;
import hanoi.ui.dialogs.FileDialogs;
import hanoi.ui.state.Preferences;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the real window with no display, and reads it as a user would. */
abstract class WindowFixture extends FxRobot {
    @TempDir
    Path folder;

    static final String HANDED_IN = "handed in";

    /** What the user types in a save dialog. If null, the name that it offers. */
    String typedName;

    Stage stage;
    MainWindow window;
    Workspace workspace;
    final Random shuffles = new Random();
    Optional<Path> fileToOpen = Optional.empty();

    void open(String puzzle, int sizes) {
        open(StartupOptions.of(Setup.of(Catalogue.named(puzzle), sizes)));
    }

    void open(StartupOptions startup) {
        Locale.setDefault(Locale.US);
        workspace = startup.workspace();
        try {
            FxToolkit.registerPrimaryStage();
            FxToolkit.setupFixture(() -> {
                stage = new Stage();
                window = new MainWindow(
                        stage,
                        startup,
                        new Preferences(folder.resolve("preferences.properties")),
                        messages -> new Answers(),
                        shuffles);
                window.show();
            });
        } catch (TimeoutException e) {
            throw new IllegalStateException(e);
        }
        until(() -> read(() -> stage.getScene().lookup("#play") != null
                && stage.getScene().lookup("#play").getLayoutBounds().getWidth() > 0));
    }

    @AfterEach
    void close() throws Throwable {
        release(new KeyCode[0]).release(new MouseButton[0]);
        FxToolkit.cleanupStages();
        WaitForAsyncUtils.checkException();
    }

    /** Presses keys as quickly as a clicker could, with no frame in between. */
    void keys(KeyCode... codes) {
        interact(() -> {
            layOut();
            for (KeyCode code : codes) {
                send(pressed(code));
                send(new KeyEvent(
                        KeyEvent.KEY_RELEASED, KeyEvent.CHAR_UNDEFINED, "", code, false, false, false, false));
            }
        });
    }

    void shortcut(KeyCode code) {
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        interact(() ->
                send(new KeyEvent(KeyEvent.KEY_PRESSED, KeyEvent.CHAR_UNDEFINED, "", code, false, !mac, false, mac)));
    }

    void characters(String text) {
        interact(() -> {
            layOut();
            text.chars().forEach(c -> send(typed((char) c)));
        });
    }

    static KeyEvent pressed(KeyCode code) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, KeyEvent.CHAR_UNDEFINED, "", code, false, false, false, false);
    }

    static KeyEvent typed(char character) {
        return new KeyEvent(
                KeyEvent.KEY_TYPED, String.valueOf(character), "", KeyCode.UNDEFINED, false, false, false, false);
    }

    void send(KeyEvent event) {
        stage.getScene().getFocusOwner().fireEvent(event);
    }

    /** Lets any flight finish without waiting for it. */
    void land() {
        interact(() -> window.controls().update(() -> workspace.tick(100)));
    }

    <T> T read(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(600_000, question);
    }

    /** Waits for work in the background. */
    void until(Callable<Boolean> done) {
        try {
            WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, done);
        } catch (TimeoutException e) {
            throw new AssertionError(board().toString(), e);
        }
    }

    String title() {
        return read(stage::getTitle);
    }

    Picture picture(String id) {
        PictureView view = read(() -> lookup(id).query());
        return read(() -> {
            layOut();
            view.layout();
            return view.picture();
        });
    }

    List<String> board() {
        return Pictures.strings(picture("#board"));
    }

    List<String> panel() {
        return Pictures.strings(picture("#panel"));
    }

    String textOf(String id) {
        Node node = read(() -> lookup(id).query());
        return read(() -> node instanceof Labeled labeled ? labeled.getText() : ((TextInputControl) node).getText());
    }

    boolean shows(String id) {
        return read(() -> lookup(id).tryQuery().filter(Node::isVisible).isPresent());
    }

    Point2D onScreen(String id, Point point) {
        return read(() -> {
            layOut();
            return lookup(id).query().localToScreen(point.x(), point.y());
        });
    }

    @Override
    public FxRobot clickOn(String query, Motion motion, MouseButton... buttons) {
        interactNoWait(this::layOut);
        return super.clickOn(query, motion, buttons);
    }

    /** On a busy machine the next frame may be late, and until then a new part has no size and takes no keys. */
    private void layOut() {
        stage.getScene().getRoot().applyCss();
        stage.getScene().getRoot().layout();
    }

    void clickOnText(String id, String text) {
        Shape.Text found = Pictures.texts(picture(id)).stream()
                .filter(shape -> shape.text().equals(text))
                .findFirst()
                .orElseThrow();
        clickOn(onScreen(id, found.bounds().centre()));
    }

    /** Accepts the name offered, in the test's own folder. */
    private final class Answers implements FileDialogs {
        @Override
        public Optional<Path> toSave(String name) {
            return Optional.of(folder.resolve(Objects.requireNonNullElse(typedName, name)));
        }

        @Override
        public Optional<Path> toOpen() {
            return fileToOpen;
        }

        @Override
        public Optional<Path> folder() {
            return Optional.of(folder.resolve(HANDED_IN));
        }
    }
}
