package hanoi.ui.canvas;

import hanoi.mode.DragState;
import hanoi.mode.InteractiveMode;
import hanoi.mode.Workspace;
import hanoi.picture.board.Board;
import hanoi.picture.board.BoardGeometry;
import hanoi.picture.draw.Point;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.SlideShow;
import java.util.function.BiConsumer;
import javafx.event.EventType;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Lets the pointer move trays: by dragging, or by a click on one peg and then on another. */
public final class BoardMouseHandler {
    private static final double MIN_DRAG_PIXELS = 6;

    private final SlideShow slideShow;
    private final Workspace workspace;
    private final Controls controls;
    private final PictureView board;

    /** Where the mouse was pressed to pick up a tray, or null if this press did not pick one up. */
    private @Nullable Point pressedAt;

    public BoardMouseHandler(Controls controls, Workspace workspace, SlideShow slideShow, PictureView board) {
        this.slideShow = slideShow;
        this.workspace = workspace;
        this.controls = controls;
        this.board = board;
    }

    public void listen() {
        handle(MouseEvent.MOUSE_PRESSED, this::pressed);
        handle(MouseEvent.MOUSE_DRAGGED, this::dragged);
        handle(MouseEvent.MOUSE_RELEASED, this::released);
    }

    private void handle(EventType<MouseEvent> type, BiConsumer<BoardGeometry, Point> handler) {
        board.addEventHandler(type, event -> {
            if (event.getButton() == MouseButton.PRIMARY && workspace.mode() instanceof InteractiveMode) {
                handler.accept(
                        Board.geometry(
                                workspace,
                                slideShow.shownSlide(),
                                controls.appearance(),
                                board.getWidth(),
                                board.getHeight()),
                        new Point(event.getX(), event.getY()));
            }
        });
    }

    private void pressed(BoardGeometry geometry, Point at) {
        if (board.picture().trackAt(at).isPresent()) {
            return;
        }
        DragState drag = workspace.dragState();
        boolean holding = drag.held().isPresent();
        pressedAt = holding ? null : at;
        controls.update(() -> {
            if (holding) {
                drag.drop(geometry.pegAt(at));
            } else if (at.y() > geometry.area().y()) {
                drag.grab(geometry.pegAt(at), geometry.levelAt(at));
            }
        });
    }

    private void dragged(BoardGeometry geometry, Point at) {
        if (isDragging() || (pressedAt != null && pressedAt.distanceTo(at) > MIN_DRAG_PIXELS)) {
            controls.update(() -> workspace.dragState().dragTo(geometry.toBoardPoint(at)));
        }
    }

    private void released(BoardGeometry geometry, Point at) {
        if (isDragging()) {
            controls.update(() -> workspace.dragState().drop(geometry.pegAt(at)));
        }
        pressedAt = null;
    }

    private boolean isDragging() {
        return workspace.dragState().held().flatMap(DragState.Drag::pointer).isPresent();
    }
}
