package hanoi.ui;

import hanoi.support.BackgroundTasks;
import hanoi.support.Lazy;
import hanoi.ui.bars.BottomBars;
import hanoi.ui.bars.TaskProgressBar;
import hanoi.ui.controls.Controls;
import hanoi.ui.dialogs.QuestionDialog;
import hanoi.ui.lesson.LessonPanes;
import hanoi.ui.side.Divider;
import hanoi.ui.side.SidePanel;
import hanoi.ui.state.NoticeLabel;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.Cursor;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.util.Duration;

/** Places the parts: bars above and below, the board and the side panel between them, an open lesson's
 * parts around those, and dialogs over everything. */
final class WindowLayout extends Pane {
    private static final double DIVIDER_WIDTH = 8;
    private static final double MARGIN = 8;
    private static final double MAX_EDITOR_SHARE = 0.4;
    private static final double MAX_SIDE_SHARE = 0.55;

    /** While presenting, the tabs and the pointer itself go once the pointer has rested this long. */
    private static final Duration POINTER_PATIENCE = Duration.seconds(3);

    private final Region top;
    private final Region board;
    private final SidePanel side;
    private final Divider divider;
    private final BottomBars bottom;
    private final BackgroundTasks tasks;
    private final Lazy<TaskProgressBar> task;
    private final NoticeLabel notice;
    private final Set<Region> dialogs = new HashSet<>();
    private final QuestionDialog question;
    private final LessonPanes lessons;
    private List<Region> lessonParts = List.of();
    private boolean presenting;
    private boolean pointerNearBottom;
    private boolean pointerActive;
    private final PauseTransition pointerResting = new PauseTransition(POINTER_PATIENCE);

    WindowLayout(
            Controls controls,
            Region top,
            Region board,
            SidePanel side,
            Divider divider,
            BottomBars bottom,
            LessonPanes lessons,
            QuestionDialog question,
            BackgroundTasks tasks) {
        this.lessons = lessons;
        this.top = top;
        this.board = board;
        this.side = side;
        this.divider = divider;
        this.bottom = bottom;
        this.tasks = tasks;
        task = new Lazy<>(() -> new TaskProgressBar(controls, tasks));
        notice = controls.notice();
        divider.visibleProperty().bind(side.visibleProperty());
        this.question = question;
        dialogs.add(question);
        // Unmanaged, the board lays itself out on every frame without the rest of the window doing so.
        board.setManaged(false);
        side.setManaged(false);
        getChildren().addAll(top, board, side, divider, bottom, question, notice);
        Stream.of(top, bottom, side)
                .forEach(part -> part.visibleProperty().addListener((property, was, is) -> requestLayout()));
        // Otherwise a button that was clicked would hold its bar open.
        bottom.setOnMouseExited(event -> {
            if (presenting && !(getScene().getFocusOwner() instanceof TextInputControl)) {
                board.requestFocus();
            }
        });
        addEventFilter(MouseEvent.MOUSE_MOVED, event -> {
            // Only at the very edge, or the bar would push the scrubber away from a pointer that reaches for it.
            pointerNearBottom = event.getY() > getHeight() - (bottom.isVisible() ? 2 * bottom.getHeight() : MARGIN);
            pointerActive = true;
            if (presenting) {
                pointerResting.playFromStart();
            }
            refresh();
        });
        pointerResting.setOnFinished(event -> {
            pointerActive = false;
            refresh();
        });
    }

    /** Lays {@code dialog} over the whole window and any other dialog, but under a question. */
    <D extends Region> D addDialog(D dialog) {
        dialogs.add(dialog);
        getChildren().remove(dialog);
        getChildren().add(getChildren().indexOf(question), dialog);
        return dialog;
    }

    void setPresenting(boolean on) {
        presenting = on;
        lessons.setPresenting(on);
        pointerActive = false;
        divider.setPresenting(on);
        pointerNearBottom = false;
        refresh();
        requestLayout();
    }

    /** While presenting, a bar shows only while the pointer or the keyboard focus is on it. */
    void refresh() {
        showLessonParts();
        Controls.setShownIn(
                this, getChildren().indexOf(bottom) + 1, task, !tasks.running().isEmpty());
        top.setVisible(!presenting || top.isFocusWithin());
        bottom.setVisible(!presenting || pointerNearBottom || bottom.isFocusWithin());
        side.setVisible(side.isOpen());
        side.setShowsControls(!presenting || pointerActive);
        setCursor(presenting && !pointerActive ? Cursor.NONE : null);
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double barHeight =
                lessons.bar().map(bar -> snapSizeY(bar.prefHeight(width))).orElse(0.0);
        double topHeight = snapSizeY(top.prefHeight(width));
        double bottomHeight = snapSizeY(bottom.prefHeight(width));
        lessons.bar().ifPresent(bar -> bar.resizeRelocate(0, 0, width, barHeight));
        top.resizeRelocate(0, barHeight, width, topHeight);
        bottom.resizeRelocate(0, getHeight() - bottomHeight, width, bottomHeight);

        double y = barHeight + (top.isVisible() ? topHeight : 0);
        double between = getHeight() - y - (bottom.isVisible() ? bottomHeight : 0);
        double x = lessons.list().map(list -> snapSizeX(list.prefWidth(-1))).orElse(0.0);
        double editorHeight = lessons.editor()
                .map(editor -> snapSizeY(Math.min(editor.prefHeight(-1), MAX_EDITOR_SHARE * between)))
                .orElse(0.0);
        double height = between - editorHeight;
        lessons.list().ifPresent(list -> list.resizeRelocate(0, y, x, between));
        lessons.editor().ifPresent(editor -> editor.resizeRelocate(x, y + height, width - x, editorHeight));

        double sideWidth =
                snapSizeX(Math.max(side.minWidth(-1), Math.min(width * divider.share(), (width - x) * MAX_SIDE_SHARE)));
        divider.resizeRelocate(width - sideWidth - DIVIDER_WIDTH / 2, y, DIVIDER_WIDTH, height);
        board.resizeRelocate(x, y, width - x - (side.isOpen() ? sideWidth : 0), height);
        side.resizeRelocate(width - sideWidth, y, sideWidth, height);
        task.ifMade().ifPresent(bar -> {
            bar.autosize();
            bar.relocate(width - bar.getWidth() - MARGIN, y + height - bar.getHeight() - MARGIN);
        });
        dialogs.forEach(dialog -> dialog.resizeRelocate(0, 0, width, getHeight()));
        if (notice.isVisible()) {
            notice.placeOver(board.getBoundsInParent());
        }
    }

    /** A part that is not wanted leaves the scene altogether, so the notes cannot reach the projector. */
    private void showLessonParts() {
        List<Region> wanted = Stream.of(lessons.bar(), lessons.list(), lessons.editor())
                .flatMap(Optional::stream)
                .toList();
        for (Region part : lessonParts) {
            if (!wanted.contains(part)) {
                if (part.isFocusWithin()) {
                    board.requestFocus();
                }
                getChildren().remove(part);
            }
        }
        wanted.forEach(part -> Controls.setShownIn(this, getChildren().indexOf(bottom), part, true));
        lessonParts = wanted;
    }
}
