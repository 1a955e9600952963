package hanoi.ui;

import hanoi.picture.MovesPanel;
import hanoi.picture.Panel;
import java.util.List;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The column beside the board, with one panel in it at a time. */
final class SidePanel extends VBox {
    private static final double PIXELS_A_ROW = 40;

    private final Desk desk;
    private final Panel panel = new MovesPanel();
    private final PictureView view;
    private boolean open;
    private double scrolled;
    private List<Object> drawn = List.of();

    SidePanel(Controls controls) {
        desk = controls.desk();
        open = !desk.preferences().is("side", "closed");
        view = new PictureView(desk, (width, height) -> panel.draw(desk.lesson(), desk.look(), width, height));
        view.setId("panel");
        view.accessibleTextProperty().bind(desk.text("panel." + panel.id()));
        view.setOnScroll(this::scroll);
        setVgrow(view, Priority.ALWAYS);
        HBox head = new HBox(controls.label("panel." + panel.id()));
        head.getStyleClass().add("tabs");
        setId("side-panel");
        getChildren().addAll(head, view);
        controls.on(Action.SIDE, () -> {
            open = !open;
            desk.preferences().set("side", open ? "open" : "closed");
        });
        desk.watch(this::refresh);
    }

    boolean isOpen() {
        return open;
    }

    /** A panel shows moments, not flights, so most frames leave it alone. */
    private void refresh() {
        List<Object> state =
                List.of(desk.player().timeline(), desk.player().moment().lines(), desk.look(), open);
        if (open && !state.equals(drawn)) {
            view.redraw();
        }
        drawn = state;
    }

    private void scroll(ScrollEvent event) {
        scrolled -= event.getDeltaY() / PIXELS_A_ROW;
        panel.scroll((int) scrolled);
        scrolled %= 1;
        view.redraw();
    }
}
