package hanoi.ui.screens;

import hanoi.lesson.Presentation;
import hanoi.mode.Workspace;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Picture;
import hanoi.text.Messages;
import hanoi.ui.canvas.PictureView;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.Fonts;
import hanoi.ui.state.SlideShow;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What only the teacher sees during a presentation: the board now and after the next click, the notes, and the time. */
final class PresenterView extends VBox {
    private final SlideShow slideShow;
    private final Workspace workspace;
    private final Controls controls;
    private final Label place = new Label();
    private final Label time = new Label();
    private final Label notes = new Label();
    private final Label nextTitle = new Label();
    private final PictureView now;
    private final PictureView next;
    private final VBox nextColumn;
    private final Button swap;
    private final Timeline clock = new Timeline(new KeyFrame(javafx.util.Duration.seconds(1), event -> showTime()));
    private @Nullable Instant started;

    PresenterView(Controls controls, Workspace workspace, SlideShow slideShow, Runnable end) {
        this.slideShow = slideShow;
        this.workspace = workspace;
        this.controls = controls;
        now = new PictureView(
                controls, workspace, (width, height) -> slideShow.draw(controls.appearance(), width, height));
        next = new PictureView(controls, workspace, this::drawNext);
        next.setId("presenter-next");
        next.setMouseTransparent(true);
        place.setId("presenter-place");
        notes.setId("presenter-notes");
        notes.setWrapText(true);
        Button stop = controls.textButton(Action.LEAVE);
        stop.textProperty().bind(controls.text("presenter.end"));
        stop.setOnAction(event -> end.run());
        swap = controls.textButton(Action.SWAP_SCREENS);
        HBox bar = new HBox(place, Controls.spacer(), time, swap, stop);
        bar.getStyleClass().add("group");
        nextColumn = column(nextTitle, next);
        HBox boards = new HBox(column(controls.label("presenter.now"), now), nextColumn);
        boards.getStyleClass().add("boards");
        ScrollPane noteArea = new ScrollPane(notes);
        noteArea.setFitToWidth(true);
        noteArea.prefHeightProperty().bind(heightProperty().multiply(0.32));
        setVgrow(boards, Priority.ALWAYS);
        setId("presenter");
        getChildren().addAll(bar, boards, noteArea);
        clock.setCycleCount(Animation.INDEFINITE);
        controls.onChange(this::refresh);
    }

    /** Starts the clock, unless it is running already. */
    void start() {
        if (started == null) {
            started = Instant.now();
            clock.play();
            showTime();
        }
        refresh();
    }

    void stop() {
        started = null;
        clock.stop();
    }

    private static VBox column(Label title, PictureView picture) {
        VBox column = new VBox(title, picture);
        setVgrow(picture, Priority.ALWAYS);
        HBox.setHgrow(column, Priority.ALWAYS);
        column.setPrefWidth(0);
        return column;
    }

    /** Nothing here is animated, which leaves the time of each frame to the projector. */
    private void refresh() {
        if (started == null || (controls.isTicking() && workspace.isMoving())) {
            return;
        }
        Messages messages = controls.messages();
        Optional<Presentation> talk = slideShow.presentation();
        place.setText(talk.map(open -> open.isOnScript()
                        ? messages.get(
                                "presenter.place",
                                open.index() + 1,
                                open.lesson().slides().size(),
                                open.step(),
                                open.steps())
                        : messages.get("lesson.resume", open.index() + 1))
                .orElse(""));
        notes.setText(
                talk.map(open -> String.join("\n\n", open.slide().notes())).orElse(""));
        notes.setStyle(Fonts.style(notes.getText()));
        nextTitle.setText(
                messages.get(talk.filter(Presentation::isAtEnd).isPresent() ? "presenter.last" : "presenter.next"));
        Controls.setShown(nextColumn, talk.isPresent());
        Controls.setShown(swap, controls.isAvailable(Action.SWAP_SCREENS));
        now.redraw();
        next.redraw();
    }

    private Picture drawNext(double width, double height) {
        return slideShow
                .presentation()
                .filter(talk -> !talk.isAtEnd())
                .map(Presentation::afterNextClick)
                .map(ahead -> Board.draw(ahead.workspace(), ahead.shownSlide(), controls.appearance(), width, height))
                .orElseGet(() -> new Picture(
                        width, height, controls.appearance().palette().panel(), List.of()));
    }

    private void showTime() {
        if (started != null) {
            LocalTime clockTime = LocalTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MINUTES);
            time.setText(controls.messages()
                    .get(
                            "presenter.time",
                            Duration.between(started, Instant.now()).toMinutes(),
                            clockTime));
        }
    }
}
