package hanoi.ui;

import hanoi.lesson.Hand;
import hanoi.lesson.Handwork;
import hanoi.picture.Board;
import hanoi.picture.Point;
import hanoi.picture.Rack;
import java.util.function.BiConsumer;
import javafx.event.EventType;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Lets the pointer move trays: by dragging, or by a click on one peg and then on another. */
final class BoardPointer {
    private static final double LEAST_DRAG = 6;

    private final Desk desk;
    private final PictureView board;

    /** Where the press that picked a tray up was. */
    private @Nullable Point grabbed;

    BoardPointer(Desk desk, PictureView board) {
        this.desk = desk;
        this.board = board;
    }

    void listen() {
        handle(MouseEvent.MOUSE_PRESSED, this::pressed);
        handle(MouseEvent.MOUSE_DRAGGED, this::dragged);
        handle(MouseEvent.MOUSE_RELEASED, this::released);
    }

    private void handle(EventType<MouseEvent> type, BiConsumer<Rack, Point> handler) {
        board.addEventHandler(type, event -> {
            if (event.getButton() == MouseButton.PRIMARY && desk.lesson().activity() instanceof Handwork) {
                handler.accept(
                        Board.rack(desk.lesson().puzzle(), board.getWidth(), board.getHeight()),
                        new Point(event.getX(), event.getY()));
            }
        });
    }

    private void pressed(Rack rack, Point at) {
        Hand hand = desk.lesson().hand();
        boolean holding = hand.held().isPresent();
        grabbed = holding ? null : at;
        desk.act(() -> {
            if (holding) {
                hand.drop(rack.pegAt(at));
            } else if (at.y() > rack.area().y()) {
                hand.grab(rack.pegAt(at), rack.levelAt(at));
            }
        });
    }

    private void dragged(Rack rack, Point at) {
        if (isDragging() || (grabbed != null && grabbed.distanceTo(at) > LEAST_DRAG)) {
            desk.lesson().hand().dragTo(rack.place(at));
            desk.changed();
        }
    }

    private void released(Rack rack, Point at) {
        if (isDragging()) {
            desk.act(() -> desk.lesson().hand().drop(rack.pegAt(at)));
        }
        grabbed = null;
    }

    private boolean isDragging() {
        return desk.lesson().hand().held().flatMap(Hand.Grip::pointer).isPresent();
    }
}
