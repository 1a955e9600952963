package hanoi.ui;

import hanoi.lesson.Opening;
import hanoi.picture.Board;
import hanoi.text.Caption;
import hanoi.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Puts the parts together on a stage, and looks after what belongs to the stage: its title and full screen. */
final class MainWindow {
    private static final double USUAL_WIDTH = 1280;
    private static final double USUAL_HEIGHT = 720;
    private static final double TITLE_BAR = 36;
    private static final double LEAST_WIDTH = 960;
    private static final double LEAST_HEIGHT = 560;

    private final Stage stage;
    private final Desk desk;
    private final Controls controls;
    private final PictureView board;
    private final Region blank = new Region();
    private final KeySheet keySheet;
    private final ExportSheet exportSheet;
    private final WindowLayout layout;
    private boolean presentAtOnce;

    MainWindow(Stage stage, Opening opening, Preferences preferences, Function<Supplier<Words>, FileDialogs> files) {
        this.stage = stage;
        presentAtOnce = opening.present();
        // Before the first control is made, which would otherwise load JavaFX's own theme just to replace it.
        Theme.load(Desk.paletteFor(opening, preferences));
        desk = new Desk(opening, preferences, files);
        desk.lesson().errands().runOn(Background::run, desk::later);
        controls = new Controls(desk);
        board = new PictureView(desk, (width, height) -> Board.draw(desk.lesson(), desk.look(), width, height));
        board.setId("board");
        board.setFocusTraversable(true);
        blank.setId("blank-screen");
        blank.setVisible(false);
        blank.setOnMouseClicked(event -> blank.setVisible(false));
        keySheet = new KeySheet(controls);

        SidePanel side = new SidePanel(controls, opening.panel());
        new BoardPointer(desk, board).listen();
        exportSheet = new ExportSheet(controls, new Exports(controls, side));
        CheckBar check = new CheckBar(controls, side);
        layout = new WindowLayout(
                controls,
                new TopBar(controls, side),
                board,
                side,
                new BottomBars(controls, check),
                List.of(exportSheet, keySheet, blank));
        layout.setOnDragOver(event -> event.acceptTransferModes(TransferMode.COPY));
        layout.setOnDragDropped(event -> {
            desk.act(() -> check.take(event.getDragboard()));
            event.setDropCompleted(true);
        });

        controls.on(Action.PRESENT, () -> stage.setFullScreen(!stage.isFullScreen()));
        controls.on(Action.LEAVE, this::leave);
        controls.on(Action.KEYS, keySheet::toggle);
        controls.on(Action.BLANK, () -> {
            desk.player().pause();
            blank.setVisible(true);
        });
    }

    Desk desk() {
        return desk;
    }

    void show() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(USUAL_WIDTH, screen.getWidth() - 8);
        double height = Math.min(USUAL_HEIGHT, screen.getHeight() - TITLE_BAR);
        Scene scene = new Scene(layout, width, height);
        scene.addEventFilter(KeyEvent.ANY, new Keys(scene, this::keyed)::filter);
        // The board takes whatever focus a field gives up, so that a screen reader follows the caption.
        layout.focusedProperty().addListener(focused -> board.requestFocus());
        Clock clock = new Clock(desk);
        desk.watch(new Theme(desk, scene)::apply);
        desk.watch(this::refresh);
        desk.watch(clock::follow);
        desk.changed();

        stage.setScene(scene);
        stage.setMinWidth(Math.min(LEAST_WIDTH, scene.getWidth()));
        stage.setMinHeight(Math.min(LEAST_HEIGHT, scene.getHeight()));
        stage.getIcons()
                .add(new Image(Objects.requireNonNull(MainWindow.class.getResource("icon.png"))
                        .toExternalForm()));
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.fullScreenProperty().addListener((property, was, full) -> {
            layout.setPresenting(full);
            if (!full && presentAtOnce) {
                // The window went to full screen before it had a size of its own to come back to.
                presentAtOnce = false;
                stage.setWidth(width);
                stage.setHeight(height + TITLE_BAR);
                stage.centerOnScreen();
            }
            board.requestFocus();
        });
        stage.setOnHiding(event -> clock.stop());
        stage.show();
        board.requestFocus();
        Platform.runLater(() -> {
            // Some window managers open the first window at a size of their own.
            stage.sizeToScene();
            stage.setFullScreen(presentAtOnce);
            controls.addTooltipsSoon();
        });
    }

    private void refresh() {
        stage.setTitle(Caption.title(desk.lesson(), desk.words()));
        board.setAccessibleText(Caption.of(desk.lesson(), desk.words()).spoken());
        board.redraw();
        layout.refresh();
    }

    /** On a blank screen, a key brings the picture back and does nothing else. */
    private void keyed(Action action) {
        if (blank.isVisible()) {
            blank.setVisible(false);
        } else {
            // A screen reader speaks the caption of the board only while that has the focus.
            if (Platform.isAccessibilityActive() && (action == Action.FORWARD || action == Action.BACK)) {
                board.requestFocus();
            }
            controls.perform(action);
        }
    }

    /** Leaves one thing at a time, the innermost first. */
    private void leave() {
        if (keySheet.isVisible()) {
            keySheet.toggle();
        } else if (exportSheet.isVisible()) {
            exportSheet.setVisible(false);
            board.requestFocus();
        } else if (layout.getScene().getFocusOwner() instanceof TextInputControl) {
            board.requestFocus();
        } else if (desk.lesson().hand().held().isPresent()) {
            desk.lesson().hand().putBack();
        } else {
            stage.setFullScreen(false);
        }
    }
}
