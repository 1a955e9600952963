package hanoi.ui.screens;

import hanoi.support.Lazy;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.Preferences;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** What the desktop sees of the window: its place, its icon, and on which screen it presents. */
public final class WindowFrame {
    private static final double MIN_WIDTH = 800;
    private static final double MIN_HEIGHT = 540;
    private static final boolean IS_WINDOWS = System.getProperty("os.name").startsWith("Windows");

    private final Stage stage;
    private final Preferences preferences;
    private final Lazy<PresenterWindow> presenter;
    private final Supplier<Screens> desktop;
    private final DesktopSteps steps = new DesktopSteps();
    private final InvalidationListener onScreensChanged = screens -> Platform.runLater(this::followScreens);
    private OptionalInt chosenScreen;
    private int screenCount;

    /** Where the window belongs when it is not presenting. */
    private Rectangle2D home;

    private final BooleanProperty presenting = new SimpleBooleanProperty();

    /** Whether the presentation is in an ordinary window, which stays wherever the teacher puts it. */
    private boolean inWindow;

    public WindowFrame(
            Stage stage,
            Controls controls,
            Preferences preferences,
            OptionalInt screen,
            Lazy<PresenterWindow> presenter) {
        this(stage, controls, preferences, screen, presenter, Screens::current);
    }

    WindowFrame(
            Stage stage,
            Controls controls,
            Preferences preferences,
            OptionalInt screen,
            Lazy<PresenterWindow> presenter,
            Supplier<Screens> desktop) {
        this.desktop = desktop;
        screenCount = desktop.get().areas().size();
        this.stage = stage;
        this.preferences = preferences;
        this.presenter = presenter;
        chosenScreen = screen.isPresent()
                ? screen
                : numbers("screen", 1).stream()
                        .mapToInt(number -> number[0])
                        .filter(index -> index >= 0)
                        .findFirst();
        home = numbers("window", 4)
                .filter(place -> place[2] >= MIN_WIDTH / 2 && place[3] >= MIN_HEIGHT / 2)
                .map(place -> desktop.get().visiblePlace(new Rectangle2D(place[0], place[1], place[2], place[3])))
                .orElse(desktop.get().defaultPlace());
        controls.on(Action.SWAP_SCREENS, () -> !inWindow, this::swapScreens);
        controls.on(Action.PRESENT_IN_WINDOW, () -> !isPresenting(), this::presentInWindow);
    }

    public void open(boolean present) {
        stage.getIcons()
                .add(new Image(Objects.requireNonNull(WindowFrame.class.getResource("/hanoi/ui/icon.png"))
                        .toExternalForm()));
        moveTo(home);
        // Some window managers open a window as small as it may be, so at first it may be no smaller.
        stage.setMinWidth(home.getWidth());
        stage.setMinHeight(home.getHeight());
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        // The desktop can end full screen too.
        stage.fullScreenProperty().addListener((property, was, full) -> {
            if (!full && !inWindow && !steps.isBusy()) {
                setPresenting(false);
            }
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> close());
        Screen.getScreens().addListener(onScreensChanged);
        stage.show();
        PauseTransition untilOpen = new PauseTransition(DesktopSteps.TIME_TO_BE_PLACED);
        untilOpen.setOnFinished(event -> {
            stage.setMinWidth(Math.min(MIN_WIDTH, home.getWidth()));
            stage.setMinHeight(Math.min(MIN_HEIGHT, home.getHeight()));
            // Any sooner, and the window would have no size to come back to when it leaves full screen.
            if (present) {
                setPresenting(true);
            }
        });
        untilOpen.play();
    }

    public boolean isPresenting() {
        return presenting.get();
    }

    /** It holds while the window is on its way to the projector too, so that the class never sees the notes. */
    public ObservableValue<Boolean> presenting() {
        return presenting;
    }

    public void setPresenting(boolean wanted) {
        if (wanted == isPresenting()) {
            return;
        }
        if (wanted) {
            noteHome();
            presenting.set(true);
            goToProjector();
            return;
        }
        presenting.set(false);
        hidePresenter();
        if (inWindow) {
            inWindow = false;
        } else {
            steps.start(() -> stage.setFullScreen(false), this::goHome);
        }
    }

    private void goHome() {
        Screens screens = desktop.get();
        if (!screens.indexOf(place()).equals(screens.indexOf(screens.visiblePlace(home)))) {
            moveTo(screens.visiblePlace(home));
        }
    }

    /** A window fills the screen that it is on, so it may have to leave full screen and move first. */
    private void goToProjector() {
        Screens screens = desktop.get();
        int projector = screens.projector(chosenScreen);
        Runnable fill = () -> {
            stage.setFullScreen(true);
            // The teacher may have stopped during the desktop's animation.
            screens.otherThan(projector)
                    .filter(screen -> isOnProjector())
                    .ifPresentOrElse(this::showNotesOn, this::hidePresenter);
        };
        if (screens.indexOf(place()).equals(Optional.of(projector))) {
            steps.start(fill);
            return;
        }
        steps.start(
                () -> {
                    stage.setFullScreen(false);
                    stage.setMaximized(false);
                },
                () -> moveTo(Screens.centred(
                        home.getWidth(), home.getHeight(), screens.areas().get(projector))),
                fill);
    }

    private void showNotesOn(Rectangle2D screen) {
        presenter.get().onFocus(this::keepSlidesInFront);
        presenter.get().showOn(screen);
    }

    /**
     * On Windows, JavaFX sends a full-screen window behind all others when it loses the focus. {@code toFront} would take
     * the focus back. A moment on top does not, and still lets the teacher bring another program before the class.
     */
    private void keepSlidesInFront() {
        if (IS_WINDOWS) {
            stage.setAlwaysOnTop(true);
            stage.setAlwaysOnTop(false);
        }
    }

    /** Presents without filling a screen, to rehearse or to share the window in a video call. */
    private void presentInWindow() {
        inWindow = true;
        presenting.set(true);
        presenter.get().showAsWindow(desktop.get().notesPlace(place()));
    }

    private boolean isOnProjector() {
        return isPresenting() && !inWindow;
    }

    private void hidePresenter() {
        presenter.ifMade().ifPresent(PresenterWindow::hide);
    }

    private void swapScreens() {
        Screens screens = desktop.get();
        if (isPresenting() && screens.areas().size() > 1) {
            int next = (screens.projector(chosenScreen) + 1) % screens.areas().size();
            chosenScreen = OptionalInt.of(next);
            preferences.set("screen", Integer.toString(next));
            goToProjector();
        }
    }

    /** Brings the window back if its screen has been unplugged, and takes up a projector that has been plugged in. */
    private void followScreens() {
        Screens screens = desktop.get();
        boolean plugged = screens.areas().size() != screenCount;
        screenCount = screens.areas().size();
        if (isOnProjector() && plugged) {
            goToProjector();
        } else if (!isOnProjector() && !stage.isIconified() && plugged) {
            moveTo(screens.visiblePlace(place()));
        }
    }

    private void close() {
        noteHome();
        preferences.set(
                "window",
                String.format(
                        Locale.ROOT,
                        "%.0f %.0f %.0f %.0f",
                        home.getMinX(),
                        home.getMinY(),
                        home.getWidth(),
                        home.getHeight()));
        presenting.set(false);
        steps.cancel();
        hidePresenter();
        Screen.getScreens().removeListener(onScreensChanged);
    }

    private void noteHome() {
        if (!isOnProjector() && !stage.isIconified() && !steps.isBusy()) {
            home = place();
        }
    }

    private Rectangle2D place() {
        return new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
    }

    private void moveTo(Rectangle2D place) {
        moveTo(stage, place);
    }

    static void moveTo(Stage window, Rectangle2D place) {
        window.setX(place.getMinX());
        window.setY(place.getMinY());
        window.setWidth(place.getWidth());
        window.setHeight(place.getHeight());
    }

    /** A preference that holds {@code count} whole numbers. */
    private Optional<int[]> numbers(String key, int count) {
        return preferences
                .get(key)
                .filter(text -> text.matches("-?\\d{1,6}( -?\\d{1,6}){" + (count - 1) + "}"))
                .map(text -> Arrays.stream(text.split(" "))
                        .mapToInt(Integer::parseInt)
                        .toArray());
    }
}
