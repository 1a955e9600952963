package hanoi.ui;

import java.util.Locale;
import javafx.scene.Cursor;
import javafx.scene.layout.Region;

/** The edge of the side panel, which can be dragged to change the panel's share of the width. */
final class Divider extends Region {
    private static final double USUAL = 0.31;
    private static final double LEAST = 0.2;
    private static final double MOST = 0.55;
    private static final double NUDGE = 0.04;

    private final Preferences preferences;
    private double share;

    Divider(Controls controls) {
        preferences = controls.desk().preferences();
        share = preferences
                .get("side-width")
                .filter(text -> text.matches("0\\.\\d+"))
                .map(Double::parseDouble)
                .map(Divider::allowed)
                .orElse(USUAL);
        setId("divider");
        setCursor(Cursor.H_RESIZE);
        setOnMouseDragged(event -> resizeTo(1 - event.getSceneX() / getScene().getWidth()));
        setOnMouseReleased(event -> remember());
        controls.on(Action.WIDER, () -> nudge(NUDGE));
        controls.on(Action.NARROWER, () -> nudge(-NUDGE));
    }

    double share() {
        return share;
    }

    private void nudge(double by) {
        resizeTo(share + by);
        remember();
    }

    private void resizeTo(double wanted) {
        share = allowed(wanted);
        getParent().requestLayout();
    }

    private void remember() {
        preferences.set("side-width", String.format(Locale.ROOT, "%.3f", share));
    }

    private static double allowed(double wanted) {
        return Math.max(LEAST, Math.min(MOST, wanted));
    }
}
