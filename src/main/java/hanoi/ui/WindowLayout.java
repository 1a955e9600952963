package hanoi.ui;

import hanoi.ui.bars.BottomBars;
import hanoi.ui.bars.TaskProgressBar;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.NoticeLabel;
import hanoi.ui.side.Divider;
import hanoi.ui.side.SidePanel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** Places the parts: bars above and below, the board and the side panel between them, and sheets over everything. */
final class WindowLayout extends Pane {
    private static final double GRIP = 8;

    private final Region top;
    private final Region board;
    private final SidePanel side;
    private final Divider divider;
    private final BottomBars bottom;
    private final TaskProgressBar task;
    private final NoticeLabel notice;
    private final List<Region> sheets;
    private boolean presenting;
    private boolean pointerLow;

    WindowLayout(Controls controls, Region top, Region board, SidePanel side, BottomBars bottom, List<Region> sheets) {
        this.top = top;
        this.board = board;
        this.side = side;
        divider = new Divider(controls);
        this.bottom = bottom;
        task = new TaskProgressBar(controls);
        notice = controls.state().notice();
        divider.visibleProperty().bind(side.visibleProperty());
        this.sheets = sheets;
        // Unmanaged, the board lays itself out on every frame without the rest of the window doing so.
        board.setManaged(false);
        side.setManaged(false);
        getChildren().addAll(top, board, side, divider, bottom, task);
        getChildren().addAll(sheets);
        getChildren().add(notice);
        Stream.of(top, bottom, side)
                .forEach(part -> part.visibleProperty().addListener((property, was, is) -> requestLayout()));
        // Otherwise a button that was clicked would hold its bar open.
        bottom.setOnMouseExited(event -> {
            if (presenting && !(getScene().getFocusOwner() instanceof TextInputControl)) {
                board.requestFocus();
            }
        });
        addEventFilter(MouseEvent.MOUSE_MOVED, event -> {
            pointerLow = event.getY() > getHeight() - 1.5 * bottom.getHeight();
            refresh();
        });
    }

    /**
     * Empties the bars and the side panel until the board has had a frame to itself, since styling their controls is a
     * third of the launch. The bars have heights of their own, so the board keeps its place when they fill.
     */
    void showBoardFirst(Scene scene) {
        Map<Pane, List<Node>> withheld = new HashMap<>();
        Stream.concat(Stream.of(top, side), bottom.getChildren().stream())
                .map(Pane.class::cast)
                .forEach(part -> {
                    withheld.put(part, List.copyOf(part.getChildren()));
                    part.getChildren().clear();
                });
        scene.addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                scene.removePostLayoutPulseListener(this);
                Platform.runLater(() ->
                        withheld.forEach((part, nodes) -> part.getChildren().addAll(0, nodes)));
            }
        });
    }

    void setPresenting(boolean on) {
        presenting = on;
        side.setPresenting(on);
        divider.setPresenting(on);
        pointerLow = false;
        refresh();
        requestLayout();
    }

    /** While presenting, a bar shows only when it is reached for. */
    void refresh() {
        top.setVisible(!presenting || top.isFocusWithin());
        bottom.setVisible(!presenting || pointerLow || bottom.isFocusWithin());
        side.setVisible(side.isOpen());
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double topHeight = snapSizeY(top.prefHeight(width));
        double bottomHeight = snapSizeY(bottom.prefHeight(width));
        top.resizeRelocate(0, 0, width, topHeight);
        bottom.resizeRelocate(0, getHeight() - bottomHeight, width, bottomHeight);
        double y = top.isVisible() ? topHeight : 0;
        double height = getHeight() - y - (bottom.isVisible() ? bottomHeight : 0);
        double sideWidth = snapSizeX(Math.max(side.minWidth(-1), width * divider.share()));
        divider.resizeRelocate(width - sideWidth - GRIP / 2, y, GRIP, height);
        board.resizeRelocate(0, y, side.isOpen() ? width - sideWidth : width, height);
        side.resizeRelocate(width - sideWidth, y, sideWidth, height);
        task.autosize();
        task.relocate(width - task.getWidth() - GRIP, y + height - task.getHeight() - GRIP);
        sheets.forEach(sheet -> sheet.resizeRelocate(0, 0, width, getHeight()));
        if (notice.isVisible()) {
            notice.placeOver(board.getBoundsInParent());
        }
    }
}
