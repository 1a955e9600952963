package hanoi.ui.side;

import hanoi.mode.ModeId;
import hanoi.mode.StartupOptions;
import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Point;
import hanoi.picture.panel.CodePanel;
import hanoi.picture.panel.Panel;
import hanoi.solver.listing.CodeLanguage;
import hanoi.timeline.Moment;
import hanoi.ui.WindowState;
import hanoi.ui.canvas.PictureView;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The column beside the board, with one panel in it at a time. */
public final class SidePanel extends VBox {
    private static final double PIXELS_A_ROW = 40;

    private final WindowState state;
    private final CodeTools tools;
    private final List<Panel> panels;
    private final SegmentedButtons<Panel> tabs;
    private final PictureView view;

    private String chosen;

    /** Check has panels of its own, and a choice among them that is not worth remembering. */
    private String chosenInCheck = "files";

    private boolean open;
    private boolean presenting;
    private double scrolled;
    private @Nullable Moment drawn;

    /** {@code asked} is the panel that the command line names, if it names one. */
    public SidePanel(Controls controls, Optional<String> asked) {
        state = controls.state();
        tools = new CodeTools(controls);
        panels = Panel.all(tools::codeLanguage);
        chosen = asked.or(() -> state.preferences().get("panel")).orElse("");
        open = asked.map(id -> !id.equals(StartupOptions.NO_PANEL))
                .orElse(!state.preferences().is("side", "closed"));
        view = new PictureView(
                state, (width, height) -> panel().draw(state.workspace(), state.appearance(), width, height));
        view.setId("panel");
        view.setOnScroll(this::scroll);
        view.setOnMouseMoved(event -> point(new Point(event.getX(), event.getY())));
        view.setOnMouseExited(event -> point(null));
        setVgrow(view, Priority.ALWAYS);
        tabs = new SegmentedButtons<>(controls, Action.PANEL, panels, panel -> "panel." + panel.id(), this::choose);
        tabs.getStyleClass().setAll("tabs");
        HBox head = new HBox(tabs, Controls.spacer(), controls.iconButton(Action.SIDE));
        head.getStyleClass().add("head");
        setId("side-panel");
        setVgrow(new OutputEditor(controls, this), Priority.ALWAYS);
        getChildren().addAll(head, tools.above(), view, tools.below());

        controls.on(Action.SIDE, () -> setOpen(!open));
        controls.on(Action.PANEL, () -> choose(open ? SegmentedButtons.after(panel(), offered()) : panel()));
        state.onChange(this::refresh);
    }

    public boolean isOpen() {
        return open;
    }

    public CodeLanguage codeLanguage() {
        return tools.codeLanguage();
    }

    public void setPresenting(boolean on) {
        presenting = on;
        refresh();
    }

    /** Opens at that panel of Check mode. */
    public void bringUp(String id) {
        chosenInCheck = id;
        open = true;
    }

    /** The chosen panel, or the first if that one has nothing to say about this lesson. */
    public Panel panel() {
        return offered().stream()
                .filter(panel -> panel.id().equals(state.workspace().modeId() == ModeId.CHECK ? chosenInCheck : chosen))
                .findFirst()
                .orElse(offered().get(0));
    }

    private List<Panel> offered() {
        return panels.stream().filter(panel -> panel.suits(state.workspace())).toList();
    }

    private void choose(Panel panel) {
        if (state.workspace().modeId() == ModeId.CHECK) {
            chosenInCheck = panel.id();
            state.workspace().checkMode().setEditing(false);
        } else {
            // Lines and calls would be stepped through unseen.
            if (!panel.explainsCalls()) {
                state.workspace().setStepSize(StepSize.MOVE);
            }
            chosen = panel.id();
            state.preferences().set("panel", chosen);
        }
        setOpen(true);
    }

    private void setOpen(boolean wanted) {
        open = wanted;
        state.preferences().set("side", open ? "open" : "closed");
    }

    private void refresh() {
        Panel panel = panel();
        Workspace workspace = state.workspace();
        tabs.showOnly(offered());
        tabs.select(panel);
        boolean calls = panel.explainsCalls() && workspace.setup().algorithm().isPresent();
        // In Predict the next call is the question, and stepping through calls would skip it.
        boolean watched = calls && workspace.modeId() == ModeId.WATCH;
        workspace.selection().setShown(open && watched);
        Controls.setShown(tools.above(), calls && !presenting);
        Controls.setShown(tools.listing(), panel instanceof CodePanel);
        Controls.setShown(tools.below(), watched && !presenting);
        view.setAccessibleText(state.messages().get("panel." + panel.id()));
        // A panel shows moments, not flights, so most frames of a flight leave it alone.
        Moment moment = state.player().moment();
        if (open && !(state.isTicking() && workspace.isMoving() && moment.equals(drawn))) {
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
