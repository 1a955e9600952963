package hanoi.ui;

import hanoi.lesson.Mode;
import hanoi.lesson.Opening;
import hanoi.picture.Board;
import hanoi.text.Caption;
import hanoi.text.Words;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.stage.Stage;

/** Puts the parts together on a stage. */
final class MainWindow {
    private final Stage stage;
    private final Desk desk;

    private final Controls controls;
    private final PictureView board;
    private final Region blank = new Region();
    private final KeySheet keySheet;
    private final ExportSheet exportSheet;
    private final WindowLayout layout;

    /** Opens the stage, which stays empty until {@link #show}. */
    MainWindow(Stage stage, Opening opening, Preferences preferences, Function<Supplier<Words>, FileDialogs> files) {
        this.stage = stage;
        new WindowFrame(stage).open(opening.present());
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
        Scene scene = stage.getScene();
        scene.addEventFilter(KeyEvent.ANY, new Keys(scene, this::keyed)::filter);
        // The board takes whatever focus a field gives up, so that a screen reader follows the caption.
        layout.focusedProperty().addListener(focused -> board.requestFocus());
        Clock clock = new Clock(desk);
        Theme.dress(scene, layout, desk);
        desk.watch(this::refresh);
        desk.watch(clock::follow);
        stage.fullScreenProperty().addListener((property, was, full) -> {
            layout.setPresenting(full);
            board.requestFocus();
        });
        stage.setOnHiding(event -> clock.stop());
        desk.changed();
        layout.showBoardFirst(scene);
        scene.setRoot(layout);
        board.requestFocus();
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
        } else if (desk.lesson().mode() == Mode.ARRANGE) {
            desk.lesson().finishArranging();
        } else {
            stage.setFullScreen(false);
        }
    }
}
