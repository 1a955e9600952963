package hanoi.ui;

import hanoi.lesson.Presentation;
import hanoi.mode.ArrangeMode;
import hanoi.mode.ModeId;
import hanoi.mode.StartupOptions;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Point;
import hanoi.support.Lazy;
import hanoi.text.Caption;
import hanoi.text.Messages;
import hanoi.ui.bars.BottomBars;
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
import hanoi.ui.dialogs.Saving;
import hanoi.ui.lesson.LessonDocument;
import hanoi.ui.lesson.LessonPanes;
import hanoi.ui.screens.PresenterWindow;
import hanoi.ui.screens.WindowFrame;
import hanoi.ui.side.Divider;
import hanoi.ui.side.SidePanel;
import hanoi.ui.state.Preferences;
import hanoi.ui.state.Settings;
import hanoi.ui.state.SlideShow;
import hanoi.ui.state.Theme;
import hanoi.ui.state.Updates;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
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

    private final Workspace workspace;
    private final Settings settings;
    private final Updates updates;
    private final Controls controls;
    private final SlideShow slideShow;
    private final Saving saving;
    private final PictureView board;
    private final Region blank = new Region();
    private final Lazy<KeyHelpDialog> keyHelp;
    private final List<FormDialog> forms = new ArrayList<>();
    private final LessonDocument lesson;
    private final WindowLayout layout;
    private final WindowFrame frame;
    private boolean wasOnScript = true;

    MainWindow(
            Stage stage,
            StartupOptions startup,
            Preferences preferences,
            Function<Supplier<Messages>, FileDialogs> files,
            Random random) {
        this.stage = stage;
        opensPresenting = startup.present();
        workspace = startup.workspace();
        settings = new Settings(startup, preferences);
        updates = new Updates(workspace, settings);
        controls = new Controls(workspace, settings, updates);
        slideShow = new SlideShow(workspace, preferences);
        saving = new Saving(controls, workspace.tasks(), files.apply(settings::messages), new QuestionDialog(controls));
        workspace.tasks().runOn(BackgroundThreads::run, updates::updateLater);
        lesson = new LessonDocument(controls, settings, slideShow, saving);
        startup.lesson().ifPresent(start -> lesson.open(start.name(), start.slide()));
        controls.onChange(new ModeActions(controls, workspace, slideShow, random)::sayHowToUndo);

        board = new PictureView(
                controls, workspace, (width, height) -> slideShow.draw(controls.appearance(), width, height));
        board.setId("board");
        board.setFocusTraversable(true);
        new BoardMouseHandler(controls, workspace, slideShow, board).listen();
        layout = new WindowLayout(
                controls,
                new TopBar(controls, workspace, settings),
                board,
                new SidePanel(controls, workspace, settings, saving),
                new Divider(controls, workspace, preferences),
                new BottomBars(controls, workspace, slideShow, saving, random),
                new LessonPanes(controls, workspace, preferences, lesson),
                saving.question(),
                workspace.tasks());
        Opener opener = new Opener(controls, workspace, lesson, saving.files());
        layout.setOnDragOver(event -> event.acceptTransferModes(TransferMode.COPY));
        layout.setOnDragDropped(event -> {
            controls.update(() -> opener.open(event.getDragboard()));
            event.setDropCompleted(true);
        });
        keyHelp = new Lazy<>(() -> layout.addDialog(new KeyHelpDialog(controls)));
        addDialogs();

        frame = new WindowFrame(stage, controls, preferences, startup.screen(), new Lazy<>(this::presenterWindow));
        controls.on(Action.PRESENT, () -> frame.setPresenting(!frame.isPresenting()));
        // A clicker's start button may be pressed again by mistake, and must not then end the presentation.
        controls.on(Action.START_PRESENTING, () -> frame.setPresenting(true));
        board.addEventHandler(MouseEvent.MOUSE_CLICKED, this::stepOnClick);
        controls.on(Action.LEAVE, this::leave);
        controls.on(Action.KEYS, () -> keyHelp.get().toggle());
        controls.on(Action.BLANK, () -> {
            workspace.player().pause();
            layout.addDialog(blank).setVisible(true);
        });
    }

    /** Each form is built when it is first asked for. */
    private void addDialogs() {
        Lazy<ExportActions> exports = new Lazy<>(() -> new ExportActions(controls, workspace, saving));
        controls.on(Action.COPY_PICTURE, () -> exports.get().copyPicture());
        controls.on(Action.COPY_COMMAND, () -> exports.get().copyCommand());
        addForm(Action.EXPORT, () -> new ExportDialog(controls, workspace, slideShow, saving, exports.get()));
        addForm(Action.NOTATION, () -> new NotationDialog(controls, workspace, settings));
        addForm(Action.ABOUT, () -> new AboutDialog(controls));
        blank.setId("blank-screen");
        blank.setVisible(false);
        blank.setOnMouseClicked(event -> blank.setVisible(false));
    }

    private void addForm(Action opener, Supplier<FormDialog> maker) {
        Lazy<FormDialog> form = new Lazy<>(() -> {
            FormDialog made = layout.addDialog(maker.get());
            forms.add(made);
            return made;
        });
        controls.on(opener, () -> form.get().open());
    }

    PresenterWindow presenterWindow() {
        return new PresenterWindow(controls, workspace, slideShow, this::prepare, () -> frame.setPresenting(false));
    }

    Controls controls() {
        return controls;
    }

    Updates updates() {
        return updates;
    }

    Settings settings() {
        return settings;
    }

    SlideShow slideShow() {
        return slideShow;
    }

    Saving saving() {
        return saving;
    }

    void show() {
        Scene scene = new Scene(layout);
        stage.setScene(scene);
        prepare(scene);
        stage.setOnCloseRequest(event -> {
            event.consume();
            UnsavedWork unsaved = new UnsavedWork(controls, workspace, saving.question());
            controls.update(
                    () -> saving.askBeforeClosing(() -> unsaved.afterAsking(() -> lesson.afterAsking(stage::close))));
        });
        // The board takes whatever focus a field gives up, so that a screen reader follows the caption.
        layout.focusedProperty().addListener(focused -> board.requestFocus());
        AnimationClock clock = new AnimationClock(workspace, updates);

        controls.onChange(this::refresh);
        controls.onChange(clock::startOrStop);
        frame.presenting().addListener((property, was, full) -> {
            layout.setPresenting(full);
            board.requestFocus();
            updates.refresh();
        });
        stage.setOnHiding(event -> clock.stop());
        if (settings.lacksFont()) {
            controls.notice().showError(controls.messages().get("error.font"), null);
        }
        updates.refresh();
        frame.open(opensPresenting);
        board.requestFocus();
    }

    private void refresh() {
        stage.setTitle(Caption.title(workspace, slideShow.presentation(), controls.messages()));
        board.setAccessibleText(Caption.accessibleText(workspace, slideShow.shownSlide(), controls.messages()));
        board.redraw();
        layout.refresh();
        boolean onScript =
                slideShow.presentation().map(Presentation::isOnScript).orElse(true);
        if (wasOnScript && !onScript && frame.isPresenting()) {
            controls.notice()
                    .showInfo(
                            controls.messages()
                                    .get(
                                            "lesson.resume",
                                            slideShow
                                                            .presentation()
                                                            .orElseThrow()
                                                            .index()
                                                    + 1),
                            null);
        }
        wasOnScript = onScript;
    }

    /** Gives a scene the theme and the keys. */
    private void prepare(Scene scene) {
        Theme.install(scene, scene.getRoot(), settings, updates);
        new KeyFilter(scene, controls, saving.question(), this::onKey).listen();
    }

    /** Whether the class is only watching, so that a click and the B of a clicker are not needed for the pegs. */
    private boolean isLecturing() {
        ModeId mode = workspace.mode().id();
        return frame.isPresenting() && (mode.button() == ModeId.WATCH || mode == ModeId.PROGRAM);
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
        if (keyHelp.ifMade().filter(Node::isVisible).isPresent()) {
            keyHelp.get().toggle();
        } else if (forms.stream().anyMatch(Node::isVisible)) {
            forms.forEach(form -> form.setVisible(false));
            board.requestFocus();
        } else if (layout.getScene().getFocusOwner() instanceof TextInputControl) {
            board.requestFocus();
        } else if (workspace.dragState().held().isPresent()) {
            workspace.dragState().putBack();
        } else if (workspace.mode() instanceof ArrangeMode) {
            workspace.finishArranging();
        } else if (slideShow.presentation().filter(talk -> !talk.isOnScript()).isPresent()) {
            slideShow.presentation().orElseThrow().resume();
        } else {
            frame.setPresenting(false);
        }
    }
}
