package hanoi.ui.side;

import hanoi.mode.CheckMode;
import hanoi.mode.Mode;
import hanoi.mode.ModeId;
import hanoi.mode.PanelChoice;
import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Point;
import hanoi.picture.panel.Panel;
import hanoi.support.Lazy;
import hanoi.timeline.Moment;
import hanoi.ui.canvas.PictureView;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import hanoi.ui.dialogs.Saving;
import hanoi.ui.state.Preferences;
import hanoi.ui.state.Settings;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The column beside the board: a row of tabs, and the panel whose tab is in front. */
public final class SidePanel extends VBox {
    private static final double PIXELS_PER_ROW = 40;

    private final Workspace workspace;
    private final Controls controls;
    private final PanelChoice choice;
    private final Preferences preferences;
    private final Lazy<HBox> codeTools;
    private final Lazy<MarkingTools> markingTools;
    private final Lazy<OutputEditor> editor;
    private final Map<PanelId, Panel> panels = new EnumMap<>(PanelId.class);
    private final SegmentedButtons<PanelId> tabs;
    private final PictureView view;
    private final HBox head;
    private boolean showsControls = true;
    private double pendingScrollRows;
    private @Nullable Moment drawnMoment;

    public SidePanel(Controls controls, Workspace workspace, Settings settings, Saving saving) {
        this.workspace = workspace;
        this.controls = controls;
        choice = workspace.panels();
        preferences = settings.preferences();
        codeTools = new Lazy<>(new CodeTools(controls, settings, workspace::setup)::build);
        markingTools = new Lazy<>(() -> new MarkingTools(controls, workspace.checkMode(), saving));
        editor = new Lazy<>(() -> new OutputEditor(controls, workspace.checkMode()));
        List<PanelId> ids =
                Arrays.stream(PanelId.values()).filter(id -> id != PanelId.NONE).toList();

        view = new PictureView(controls, workspace, this::draw);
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
        getChildren().addAll(head, view);

        List<ModeId> withPanels = Arrays.stream(ModeId.values())
                .filter(mode -> mode != ModeId.COMPARE)
                .toList();
        controls.on(Action.SIDE_PANEL, withPanels, () -> setOpen(!isOpen()));
        controls.on(
                Action.PANEL,
                withPanels,
                () -> choose(isOpen() ? SegmentedButtons.after(choice.front(), choice.offered()) : choice.front()));
        controls.onChange(this::refresh);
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

    /** The panel whose tab is in front. A mode that has no panels has none. */
    public Optional<Panel> panel() {
        return Optional.of(choice.front())
                .filter(id -> id != PanelId.NONE)
                .map(id -> panels.computeIfAbsent(id, Panel::create));
    }

    private Picture draw(double width, double height) {
        return panel().map(panel -> panel.draw(workspace, controls.appearance(), width, height))
                .orElseGet(() -> new Picture(
                        width, height, controls.appearance().palette().panel(), List.of()));
    }

    private void choose(PanelId panel) {
        Mode mode = workspace.mode();
        choice.choose(panel);
        mode.onPanelChosen(panel);
        if (!mode.id().hasOwnPanels()) {
            preferences.set("panel", panel.id());
        }
        setOpen(true);
    }

    private void setOpen(boolean open) {
        choice.setOpen(open);
        preferences.set("side", open ? "open" : "closed");
    }

    private void refresh() {
        boolean editing = workspace.mode() instanceof CheckMode checking && checking.isEditing();
        (editing ? Optional.of(editor.get()) : editor.ifMade()).ifPresent(area -> area.showIn(this, editing));
        PanelId front = choice.front();
        if (front == PanelId.NONE) {
            return;
        }
        tabs.showOnly(choice.offered());
        tabs.select(front);
        Controls.setShown(head, showsControls);
        Controls.setShownIn(
                this,
                1,
                codeTools,
                showsControls
                        && front == PanelId.CODE
                        && workspace.mode().id() != ModeId.PROGRAM
                        && workspace.setup().algorithm().isPresent());
        Controls.setShownIn(this, 1, markingTools, showsControls && front == PanelId.FILES);
        view.setAccessibleText(controls.messages().get("panel." + front.id()));

        // Panels are not animated, so during an animation they are redrawn only when the moment changes.
        Moment moment = workspace.player().moment();
        if (isOpen() && !(controls.isTicking() && workspace.isMoving() && moment.equals(drawnMoment))) {
            view.redraw();
        }
        drawnMoment = moment;
    }

    private void hover(@Nullable Point at) {
        if (panel().filter(panel -> panel.hover(at)).isPresent()) {
            view.redraw();
        }
    }

    private void scroll(ScrollEvent event) {
        pendingScrollRows -= event.getDeltaY() / PIXELS_PER_ROW;
        panel().ifPresent(panel -> panel.scroll((int) pendingScrollRows, new Point(event.getX(), event.getY())));
        pendingScrollRows %= 1;
        view.redraw();
    }
}
