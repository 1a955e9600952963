package hanoi.ui.side;

import hanoi.mode.Mode;
import hanoi.mode.ModeId;
import hanoi.mode.PanelChoice;
import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Point;
import hanoi.picture.panel.Panel;
import hanoi.timeline.Moment;
import hanoi.ui.WindowState;
import hanoi.ui.canvas.PictureView;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The column beside the board: a row of tabs, and the panel whose tab is in front. */
public final class SidePanel extends VBox {
    private static final double PIXELS_PER_ROW = 40;

    private final WindowState state;
    private final PanelChoice choice;
    private final CodeTools tools;
    private final MarkingTools markingTools;
    private final Map<PanelId, Panel> panels = new EnumMap<>(PanelId.class);
    private final SegmentedButtons<PanelId> tabs;
    private final PictureView view;
    private final HBox head;
    private boolean showsControls = true;
    private double pendingScrollRows;
    private @Nullable Moment drawnMoment;

    public SidePanel(Controls controls) {
        state = controls.state();
        choice = state.workspace().panels();
        tools = new CodeTools(controls);
        List<PanelId> ids =
                Arrays.stream(PanelId.values()).filter(id -> id != PanelId.NONE).toList();
        ids.forEach(id -> panels.put(id, Panel.create(id)));

        view = new PictureView(state, this::draw);
        view.setId("panel");
        view.setOnScroll(this::scroll);
        view.setOnMouseMoved(event -> hover(new Point(event.getX(), event.getY())));
        view.setOnMouseExited(event -> hover(null));
        setVgrow(view, Priority.ALWAYS);

        tabs = new SegmentedButtons<>(controls, Action.PANEL, ids, id -> "panel." + id.id(), this::choose);
        tabs.getStyleClass().setAll("tabs");
        head = new HBox(tabs, Controls.spacer(), controls.iconButton(Action.SIDE_PANEL));
        head.getStyleClass().add("head");

        setId("side-column");
        setVgrow(new OutputEditor(controls, this), Priority.ALWAYS);
        markingTools = new MarkingTools(controls);
        getChildren().addAll(head, tools, markingTools, view);

        List<ModeId> withPanels = Arrays.stream(ModeId.values())
                .filter(mode -> mode != ModeId.COMPARE)
                .toList();
        controls.on(Action.SIDE_PANEL, withPanels, () -> setOpen(!isOpen()));
        controls.on(
                Action.PANEL,
                withPanels,
                () -> choose(isOpen() ? SegmentedButtons.after(choice.front(), choice.offered()) : choice.front()));
        state.onChange(this::refresh);
    }

    public boolean isOpen() {
        return choice.isOpen();
    }

    /** Shows or hides the tabs and buttons, which a class has no need to see. */
    public void setShowsControls(boolean shown) {
        if (shown != showsControls) {
            showsControls = shown;
            refresh();
        }
    }

    /** The panel whose tab is in front. */
    public Panel panel() {
        return Objects.requireNonNull(panels.get(choice.front()));
    }

    private Picture draw(double width, double height) {
        return choice.front() == PanelId.NONE
                ? new Picture(width, height, state.appearance().palette().panel(), List.of())
                : panel().draw(state.workspace(), state.appearance(), width, height);
    }

    private void choose(PanelId panel) {
        Mode mode = state.workspace().mode();
        choice.choose(panel);
        mode.onPanelChosen(panel);
        if (!mode.hasOwnPanels()) {
            state.preferences().set("panel", panel.id());
        }
        setOpen(true);
    }

    private void setOpen(boolean open) {
        choice.setOpen(open);
        state.preferences().set("side", open ? "open" : "closed");
    }

    private void refresh() {
        Workspace workspace = state.workspace();
        PanelId front = choice.front();
        if (front == PanelId.NONE) {
            return;
        }
        tabs.showOnly(choice.offered());
        tabs.select(front);
        Controls.setShown(head, showsControls);
        Controls.setShown(
                tools,
                showsControls
                        && front == PanelId.CODE
                        && workspace.setup().algorithm().isPresent());
        Controls.setShown(markingTools, showsControls && front == PanelId.FILES);
        view.setAccessibleText(state.messages().get("panel." + front.id()));

        // Panels are not animated, so during an animation they are redrawn only when the moment changes.
        Moment moment = state.player().moment();
        if (isOpen() && !(state.isTicking() && workspace.isMoving() && moment.equals(drawnMoment))) {
            view.redraw();
        }
        drawnMoment = moment;
    }

    private void hover(@Nullable Point at) {
        if (panel().hover(at)) {
            view.redraw();
        }
    }

    private void scroll(ScrollEvent event) {
        pendingScrollRows -= event.getDeltaY() / PIXELS_PER_ROW;
        panel().scroll((int) pendingScrollRows, new Point(event.getX(), event.getY()));
        pendingScrollRows %= 1;
        view.redraw();
    }
}
