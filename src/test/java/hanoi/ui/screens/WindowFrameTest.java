package hanoi.ui.screens;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.StartupOptions;
import hanoi.mode.Workspace;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.support.Lazy;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.Preferences;
import hanoi.ui.state.Settings;
import hanoi.ui.state.SlideShow;
import hanoi.ui.state.Updates;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Two screens, on a desktop that takes its time over full screen as macOS does. */
class WindowFrameTest {
    /** The test's only real screen in two parts. A full-screen window has its middle on the first. */
    private static final Screens SCREENS =
            new Screens(List.of(new Rectangle2D(0, 0, 1000, 1080), new Rectangle2D(1000, 0, 920, 1080)));

    private Stage stage;
    private Controls controls;
    private WindowFrame frame;

    @BeforeEach
    void open(@TempDir Path folder) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        FxToolkit.setupFixture(() -> {
            StartupOptions startup = StartupOptions.of(Setup.of(Catalogue.named("classic"), 3));
            Workspace workspace = startup.workspace();
            Preferences preferences = new Preferences(folder.resolve("preferences.properties"));
            Settings settings = new Settings(startup, preferences);
            controls = new Controls(workspace, settings, new Updates(workspace, settings));
            Lazy<PresenterWindow> notes = new Lazy<>(() -> new PresenterWindow(
                    controls, workspace, new SlideShow(workspace, preferences), scene -> {}, () -> {}));
            stage = new Stage();
            stage.setScene(new Scene(new Pane()));
            frame = new WindowFrame(stage, controls, preferences, OptionalInt.of(0), notes, () -> SCREENS);
            frame.open(false);
        });
    }

    @AfterEach
    void close() throws TimeoutException {
        FxToolkit.setupFixture(stage::close);
    }

    @Test
    void aSwapWaitsForTheWindowToLeaveFullScreen() throws TimeoutException {
        List<String> events = new ArrayList<>();
        FxToolkit.setupFixture(() -> {
            frame.setPresenting(true);
            stage.xProperty().addListener((property, was, x) -> {
                if (x.doubleValue() >= 1000) {
                    events.add("moved");
                }
            });
            animate(false, () -> {}, () -> events.add("left full screen"));
            controls.perform(Action.SWAP_SCREENS);
        });
        until(() -> stage.isFullScreen() && notes().isPresent());

        assertThat(events).startsWith("left full screen", "moved");
        assertThat(frame.isPresenting()).isTrue();
    }

    @Test
    void stoppingDuringTheAnimationLeavesNoNotes() throws TimeoutException {
        FxToolkit.setupFixture(() -> {
            animate(true, () -> frame.setPresenting(false), () -> {});
            frame.setPresenting(true);
        });
        until(() -> !stage.isFullScreen());

        assertThat(FxToolkit.setupFixture(WindowFrameTest::notes)).isEmpty();
    }

    /** Keeps {@code setFullScreen(full)} from returning for several of the frame's pauses, while events go on. */
    private void animate(boolean full, Runnable meanwhile, Runnable atEnd) {
        stage.fullScreenProperty().addListener((property, was, now) -> {
            if (now == full) {
                PauseTransition animation = new PauseTransition(DesktopSteps.TIME_TO_BE_PLACED.multiply(3));
                animation.setOnFinished(event -> Platform.exitNestedEventLoop(animation, null));
                animation.play();
                Platform.runLater(meanwhile);
                Platform.enterNestedEventLoop(animation);
                atEnd.run();
            }
        });
    }

    private static Optional<Window> notes() {
        return Window.getWindows().stream()
                .filter(window -> window.getScene() != null && window.getScene().getRoot() instanceof PresenterView)
                .findFirst();
    }

    private static void until(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> FxToolkit.setupFixture(condition));
    }
}
