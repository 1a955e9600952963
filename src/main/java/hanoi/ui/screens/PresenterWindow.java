package hanoi.ui.screens;

import hanoi.mode.Workspace;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.SlideShow;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.StageStyle;

/** The window on the teacher's own screen, while the class has the projector. */
public final class PresenterWindow {
    private final Stage stage = new Stage(StageStyle.UNDECORATED);
    private final PresenterView view;

    /** {@code prepare} gives the scene the main window's theme and keys. */
    public PresenterWindow(
            Controls controls, Workspace workspace, SlideShow slideShow, Consumer<Scene> prepare, Runnable onClose) {
        view = new PresenterView(controls, workspace, slideShow, onClose);
        stage.setScene(new Scene(view));
        prepare.accept(stage.getScene());
        stage.titleProperty().bind(controls.text("presenter.title"));
        stage.setOnCloseRequest(event -> onClose.run());
    }

    public void showOn(Rectangle2D screen) {
        WindowFrame.moveTo(stage, screen);
        view.start();
        stage.show();
    }

    void hide() {
        view.stop();
        stage.hide();
    }
}
