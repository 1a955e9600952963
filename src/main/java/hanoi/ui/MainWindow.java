package hanoi.ui;

import hanoi.lesson.Presentation;
import hanoi.mode.ArrangeMode;
import hanoi.mode.ModeId;
import hanoi.mode.StartupOptions;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Point;
import hanoi.text.Caption;
import hanoi.text.Messages;
import hanoi.ui.bars.BottomBars;
import hanoi.ui.bars.CheckBar;
import hanoi.ui.bars.TopBar;
import hanoi.ui.canvas.BoardMouseHandler;
import hanoi.ui.canvas.PictureView;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.dialogs.AboutDialog;
import hanoi.ui.dialogs.ExportActions;
import hanoi.ui.dialogs.ExportDialog;
import hanoi.ui.dialogs.FileDialogs;
import hanoi.ui.dialogs.FormDialog;
import hanoi.ui.dialogs.KeyHelpDialog;
import hanoi.ui.dialogs.NotationDialog;
import hanoi.ui.dialogs.QuestionDialog;
import hanoi.ui.lesson.LessonDocument;
import hanoi.ui.lesson.LessonPanes;
import hanoi.ui.screens.WindowFrame;
import hanoi.ui.side.SidePanel;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.stage.Stage;

/** Puts the parts together on a stage. */
final class MainWindow {
    private final Stage stage;
    private final boolean opensPresenting;
    private final WindowState state;

    private final Controls controls;
    private final PictureView board;
    private final Region blank = new Region();
    private final KeyHelpDialog keyHelp;
    private final List<FormDialog> forms;
    private final QuestionDialog question;
    private final LessonDocument lesson;
    private final WindowLayout layout;
    private final WindowFrame frame;
    private boolean wasOnScript = true;

    MainWindow(
            Stage stage,
            StartupOptions startup,
            Preferences preferences,
            Function<Supplier<Messages>, FileDialogs> files) {
        this.stage = stage;
        opensPresenting = startup.present();
        state = new WindowState(startup, preferences, files);

        state.workspace().tasks().runOn(BackgroundThreads::run, state::updateLater);
        controls = new Controls(state);
        board = new PictureView(
                state,
                (width, height) ->
                        Board.draw(state.workspace(), state.shownSlide(), state.appearance(), width, height));
        board.setId("board");
        board.setFocusTraversable(true);
        blank.setId("blank-screen");
        blank.setVisible(false);
        blank.setOnMouseClicked(event -> blank.setVisible(false));
        keyHelp = new KeyHelpDialog(controls);

        SidePanel side = new SidePanel(controls);
        new BoardMouseHandler(state, board).listen();
        forms = List.of(
                new ExportDialog(controls, new ExportActions(controls)),
                new NotationDialog(controls),
                new AboutDialog(controls));
        question = state.question();
        lesson = new LessonDocument(state);
        startup.lesson().ifPresent(start -> lesson.open(start.name(), start.slide()));
        CheckBar check = new CheckBar(controls, lesson);
        layout = new WindowLayout(
                controls,
                new TopBar(controls, side),
                board,
                side,
                new BottomBars(controls, check),
                new LessonPanes(controls, lesson),
                Stream.concat(forms.stream(), Stream.of(keyHelp, blank, question))
                        .toList());
        layout.setOnDragOver(event -> event.acceptTransferModes(TransferMode.COPY));
        layout.setOnDragDropped(event -> {
            state.update(() -> check.checkContents(event.getDragboard()));
            event.setDropCompleted(true);
        });

        frame = new WindowFrame(stage, controls, startup.screen(), this::listenToKeys);
        controls.on(Action.PRESENT, () -> frame.setPresenting(!frame.isPresenting()));
        // A clicker's start button may be pressed again by mistake, and must not then end the presentation.
        controls.on(Action.START_PRESENTING, () -> frame.setPresenting(true));
        board.addEventHandler(MouseEvent.MOUSE_CLICKED, this::stepOnClick);
        controls.on(Action.LEAVE, this::leave);
        controls.on(Action.KEYS, keyHelp::toggle);
        controls.on(Action.BLANK, () -> {
            state.player().pause();
            blank.setVisible(true);
        });
    }

    WindowState state() {
        return state;
    }

    void show() {
        Scene scene = new Scene(layout);
        stage.setScene(scene);
        listenToKeys(scene);
        stage.setOnCloseRequest(event -> {
            event.consume();
            state.update(() -> state.saving().askBeforeClosing(() -> lesson.afterAsking(stage::close)));
        });
        // The board takes whatever focus a field gives up, so that a screen reader follows the caption.
        layout.focusedProperty().addListener(focused -> board.requestFocus());
        AnimationClock clock = new AnimationClock(state);
        Theme.install(scene, layout, state);
        state.onChange(this::refresh);
        state.onChange(clock::startOrStop);
        frame.presenting().addListener((property, was, full) -> {
            layout.setPresenting(full);
            board.requestFocus();
            state.fireChanged();
        });
        stage.setOnHiding(event -> clock.stop());
        state.fireChanged();
        frame.open(opensPresenting);
        board.requestFocus();
    }

    private void refresh() {
        stage.setTitle(Caption.title(state.workspace(), state.presentation(), state.messages()));
        board.setAccessibleText(Caption.accessibleText(state.workspace(), state.shownSlide(), state.messages()));
        board.redraw();
        layout.refresh();
        boolean onScript = state.presentation().map(Presentation::isOnScript).orElse(true);
        if (wasOnScript && !onScript && frame.isPresenting()) {
            state.notice()
                    .showInfo(
                            state.messages()
                                    .get(
                                            "lesson.resume",
                                            state.presentation().orElseThrow().index() + 1),
                            null);
        }
        wasOnScript = onScript;
    }

    private void listenToKeys(Scene scene) {
        new KeyFilter(scene, controls, this::onKey).listen();
    }

    /** Whether the class is only watching, so that a click and the B of a clicker are not needed for the pegs. */
    private boolean isLecturing() {
        return frame.isPresenting() && state.workspace().mode().id().button() == ModeId.WATCH;
    }

    private void stepOnClick(MouseEvent event) {
        Point at = new Point(event.getX(), event.getY());
        if (isLecturing()
                && event.isStillSincePress()
                && board.picture().trackAt(at).isEmpty()
                && board.picture().hotspotAt(at).isEmpty()) {
            controls.perform(event.getButton() == MouseButton.SECONDARY ? Action.BACK : Action.FORWARD);
        }
    }

    /** On a blank screen, a key brings the picture back and does nothing else. */
    private void onKey(Action action) {
        if (blank.isVisible()) {
            blank.setVisible(false);
        } else {
            // A screen reader speaks the caption of the board only while that has the focus.
            if (Platform.isAccessibilityActive() && (action == Action.FORWARD || action == Action.BACK)) {
                board.requestFocus();
            }
            controls.perform(action == Action.PEG_B && isLecturing() ? Action.BLANK : action);
        }
    }

    /** Leaves one thing at a time, the innermost first. */
    private void leave() {
        if (keyHelp.isVisible()) {
            keyHelp.toggle();
        } else if (forms.stream().anyMatch(Node::isVisible)) {
            forms.forEach(form -> form.setVisible(false));
            board.requestFocus();
        } else if (layout.getScene().getFocusOwner() instanceof TextInputControl) {
            board.requestFocus();
        } else if (state.workspace().dragState().held().isPresent()) {
            state.workspace().dragState().putBack();
        } else if (state.workspace().mode() instanceof ArrangeMode) {
            state.workspace().finishArranging();
        } else if (state.presentation().filter(talk -> !talk.isOnScript()).isPresent()) {
            state.presentation().orElseThrow().resume();
        } else {
            frame.setPresenting(false);
        }
    }
}
