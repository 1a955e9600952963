package hanoi.ui;

import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.lesson.Opening;
import hanoi.lesson.Stride;
import hanoi.picture.CodePanel;
import hanoi.picture.Panel;
import hanoi.picture.Point;
import hanoi.solver.Dialect;
import hanoi.timeline.Moment;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The column beside the board, with one panel in it at a time. */
final class SidePanel extends VBox {
    private static final double PIXELS_A_ROW = 40;

    private final Desk desk;
    private final CodeTools tools;
    private final List<Panel> panels;
    private final Segments<Panel> tabs;
    private final PictureView view;

    private String chosen;

    /** Check has panels of its own, and a choice among them that is not worth remembering. */
    private String chosenInCheck = "files";

    private boolean open;
    private boolean presenting;
    private double scrolled;
    private @Nullable Moment drawn;

    /** {@code asked} is the panel that the command line names, if it names one. */
    SidePanel(Controls controls, Optional<String> asked) {
        desk = controls.desk();
        tools = new CodeTools(controls);
        panels = Panel.all(tools::dialect);
        chosen = asked.or(() -> desk.preferences().get("panel")).orElse("");
        open = asked.map(id -> !id.equals(Opening.NO_PANEL))
                .orElse(!desk.preferences().is("side", "closed"));
        view = new PictureView(desk, (width, height) -> panel().draw(desk.lesson(), desk.look(), width, height));
        view.setId("panel");
        view.setOnScroll(this::scroll);
        view.setOnMouseMoved(event -> point(new Point(event.getX(), event.getY())));
        view.setOnMouseExited(event -> point(null));
        setVgrow(view, Priority.ALWAYS);
        tabs = new Segments<>(controls, Action.PANEL, panels, panel -> "panel." + panel.id(), this::choose);
        tabs.getStyleClass().setAll("tabs");
        HBox head = new HBox(tabs, Controls.spring(), controls.iconButton(Action.SIDE));
        head.getStyleClass().add("head");
        setId("side-panel");
        setVgrow(new Editor(controls, this), Priority.ALWAYS);
        getChildren().addAll(head, tools.above(), view, tools.below());

        controls.on(Action.SIDE, () -> setOpen(!open));
        controls.on(Action.PANEL, () -> choose(open ? Segments.after(panel(), offered()) : panel()));
        desk.watch(this::refresh);
    }

    boolean isOpen() {
        return open;
    }

    Dialect dialect() {
        return tools.dialect();
    }

    void setPresenting(boolean on) {
        presenting = on;
        refresh();
    }

    /** Opens at that panel of Check mode. */
    void bringUp(String id) {
        chosenInCheck = id;
        open = true;
    }

    /** The chosen panel, or the first if that one has nothing to say about this lesson. */
    Panel panel() {
        return offered().stream()
                .filter(panel -> panel.id().equals(desk.lesson().mode() == Mode.CHECK ? chosenInCheck : chosen))
                .findFirst()
                .orElse(offered().get(0));
    }

    private List<Panel> offered() {
        return panels.stream().filter(panel -> panel.suits(desk.lesson())).toList();
    }

    private void choose(Panel panel) {
        if (desk.lesson().mode() == Mode.CHECK) {
            chosenInCheck = panel.id();
            desk.lesson().review().setEditing(false);
        } else {
            // Lines and calls would be stepped through unseen.
            if (!panel.explainsCalls()) {
                desk.lesson().setStride(Stride.MOVE);
            }
            chosen = panel.id();
            desk.preferences().set("panel", chosen);
        }
        setOpen(true);
    }

    private void setOpen(boolean wanted) {
        open = wanted;
        desk.preferences().set("side", open ? "open" : "closed");
    }

    private void refresh() {
        Panel panel = panel();
        Lesson lesson = desk.lesson();
        tabs.offer(offered());
        tabs.show(panel);
        boolean calls = panel.explainsCalls() && lesson.setup().algorithm().isPresent();
        // In Predict the next call is the question, and stepping through calls would skip it.
        boolean watched = calls && lesson.mode() == Mode.WATCH;
        lesson.focus().setShown(open && watched);
        Controls.offer(tools.above(), calls && !presenting);
        Controls.offer(tools.listing(), panel instanceof CodePanel);
        Controls.offer(tools.below(), watched && !presenting);
        view.setAccessibleText(desk.words().say("panel." + panel.id()));
        // A panel shows moments, not flights, so most frames of a flight leave it alone.
        Moment moment = desk.player().moment();
        if (open && !(desk.isTicking() && lesson.isMoving() && moment.equals(drawn))) {
            view.redraw();
        }
        drawn = moment;
    }

    private void point(@Nullable Point at) {
        if (panel().point(at)) {
            view.redraw();
        }
    }

    private void scroll(ScrollEvent event) {
        scrolled -= event.getDeltaY() / PIXELS_A_ROW;
        panel().scroll((int) scrolled, new Point(event.getX(), event.getY()));
        scrolled %= 1;
        view.redraw();
    }
}
