package hanoi.ui.screens;

import hanoi.mode.Workspace;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.SlideShow;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.StageStyle;

/** The window of the teacher's notes: a whole screen while the class has the projector, or else an ordinary window. */
public final class PresenterWindow {
    /** A stage cannot change its style, so there is one of each, and the scene goes to the one in use. */
    private final Stage wholeScreen = new Stage(StageStyle.UNDECORATED);

    private final Stage ordinary = new Stage();
    private final Scene scene;
    private final PresenterView view;
    private Runnable onFocus = () -> {};

    /** {@code prepare} gives the scene the main window's theme and keys. */
    public PresenterWindow(
            Controls controls, Workspace workspace, SlideShow slideShow, Consumer<Scene> prepare, Runnable onClose) {
        view = new PresenterView(controls, workspace, slideShow, onClose);
        scene = new Scene(view);
        prepare.accept(scene);
        for (Stage stage : List.of(wholeScreen, ordinary)) {
            stage.titleProperty().bind(controls.text("presenter.title"));
            stage.setOnCloseRequest(event -> onClose.run());
        }
        wholeScreen.focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                onFocus.run();
            }
        });
    }

    public void showOn(Rectangle2D screen) {
        show(wholeScreen, screen);
    }

    /** Opens a window that the teacher can move and resize. */
    void showAsWindow(Rectangle2D place) {
        show(ordinary, place);
    }

    /** Runs {@code action} whenever the notes take the focus on a screen of their own. */
    void onFocus(Runnable action) {
        onFocus = action;
    }

    private void show(Stage stage, Rectangle2D place) {
        stage.setScene(scene);
        WindowFrame.moveTo(stage, place);
        view.start();
        stage.show();
    }

    void hide() {
        view.stop();
        wholeScreen.hide();
        ordinary.hide();
    }
}
