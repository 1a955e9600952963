package hanoi.ui.screens;

import hanoi.ui.Theme;
import hanoi.ui.controls.Controls;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.jspecify.annotations.Nullable;

/** The window on the teacher's own screen, while the class has the projector. It is made when first needed. */
final class PresenterWindow {
    private final Controls controls;
    private final Consumer<Scene> keys;
    private final Runnable onClose;
    private @Nullable Stage stage;
    private @Nullable PresenterView view;

    PresenterWindow(Controls controls, Consumer<Scene> keys, Runnable onClose) {
        this.controls = controls;
        this.keys = keys;
        this.onClose = onClose;
    }

    void showOn(Rectangle2D screen) {
        if (stage == null || view == null) {
            view = new PresenterView(controls, onClose);
            Scene scene = new Scene(view);
            Theme.install(scene, view, controls.state());
            keys.accept(scene);
            stage = new Stage(StageStyle.UNDECORATED);
            stage.setScene(scene);
            stage.titleProperty().bind(controls.state().text("presenter.title"));
            stage.setOnCloseRequest(event -> onClose.run());
        }
        WindowFrame.moveTo(stage, screen);
        view.start();
        stage.show();
        controls.state().fireChanged();
    }

    void hide() {
        if (stage != null && view != null) {
            view.stop();
            stage.hide();
        }
    }
}
