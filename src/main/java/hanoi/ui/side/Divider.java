package hanoi.ui.side;

import hanoi.mode.ModeId;
import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.picture.panel.TreePanel;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.Preferences;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.layout.Region;

/** The edge of the side panel, which can be dragged to change the panel's share of the width. */
public final class Divider extends Region {
    private static final double DEFAULT_SHARE = 0.31;
    /** The panel is wider while presenting, to be read from the back of the room, and for a student's long lines. */
    private static final double PRESENTING_SHARE = 0.38;

    /** The size of code is set by the width of its longest line. */
    private static final double CODE_SHARE = 0.45;

    private static final double MIN_SHARE = 0.2;
    private static final double MAX_SHARE = 0.55;
    private static final double NUDGE = 0.04;

    private final Workspace workspace;
    private final Preferences preferences;

    private Optional<Double> chosen;
    private boolean presenting;
    private double lastShare;

    public Divider(Controls controls, Workspace workspace, Preferences preferences) {
        this.workspace = workspace;

        this.preferences = preferences;
        chosen = preferences
                .get("side-width")
                .filter(text -> text.matches("0\\.\\d+"))
                .map(Double::parseDouble)
                .map(Divider::clamp);
        setId("divider");
        setCursor(Cursor.H_RESIZE);
        setOnMouseDragged(event -> resizeTo(1 - event.getSceneX() / getScene().getWidth()));
        setOnMouseReleased(event -> saveShare());
        controls.on(Action.WIDER, () -> nudge(NUDGE));
        controls.on(Action.NARROWER, () -> nudge(-NUDGE));
        controls.onChange(this::layOutIfShareChanged);
    }

    /** The share that the user chose, or else one that suits what the panel shows. */
    public double share() {
        double wide = presenting && workspace.panels().visible() == PanelId.CODE ? CODE_SHARE : PRESENTING_SHARE;
        double usual = presenting || workspace.mode().id() == ModeId.PROGRAM ? wide : DEFAULT_SHARE;
        return chosen.orElseGet(
                () -> workspace.panels().visible() == PanelId.TREE ? TreePanel.widthShare(workspace, usual) : usual);
    }

    private void layOutIfShareChanged() {
        double share = share();
        if (share != lastShare && getParent() != null) {
            lastShare = share;
            getParent().requestLayout();
        }
    }

    public void setPresenting(boolean on) {
        presenting = on;
    }

    private void nudge(double amount) {
        resizeTo(share() + amount);
        saveShare();
    }

    private void resizeTo(double wanted) {
        chosen = Optional.of(clamp(wanted));
        getParent().requestLayout();
    }

    private void saveShare() {
        chosen.ifPresent(share -> preferences.set("side-width", String.format(Locale.ROOT, "%.3f", share)));
    }

    private static double clamp(double wanted) {
        return Math.max(MIN_SHARE, Math.min(MAX_SHARE, wanted));
    }
}
