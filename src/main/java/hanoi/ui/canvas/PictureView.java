package hanoi.ui.canvas;

import hanoi.mode.Workspace;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Point;
import hanoi.ui.controls.Controls;
import java.util.Optional;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A region that draws a picture to fit its size, and handles clicks and tooltips for the picture's hotspots. */
public final class PictureView extends Region {
    /** Draws the picture for a size. */
    public interface Source {
        Picture draw(double width, double height);
    }

    private static final double MIN_SIDE = 120;

    private final Workspace workspace;
    private final TiledCanvas tiles = new TiledCanvas();
    private final Region focusRing = new Region();
    private @Nullable Tooltip tip;
    private final Controls controls;
    private final Source source;
    private Optional<Picture.Track> pressedTrack = Optional.empty();
    private boolean stale = true;

    public PictureView(Controls controls, Workspace workspace, Source source) {
        this.workspace = workspace;
        this.controls = controls;
        this.source = source;
        focusRing.getStyleClass().add("ring");
        focusRing.setMouseTransparent(true);
        getChildren().addAll(tiles, focusRing);
        setMinSize(0, MIN_SIDE);
        setPrefSize(MIN_SIDE, MIN_SIDE);
        setAccessibleRole(AccessibleRole.TEXT);
        addEventHandler(
                MouseEvent.MOUSE_CLICKED,
                event -> hotspotAt(event)
                        .ifPresent(hotspot ->
                                controls.update(() -> hotspot.action().accept(workspace))));
        addEventHandler(MouseEvent.MOUSE_MOVED, this::showHover);
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            requestFocus();
            pressedTrack = picture().trackAt(pointOf(event));
            followTrack(event);
        });
        addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> followTrack(event));
    }

    /** The picture that is currently shown. */
    public Picture picture() {
        return tiles.picture();
    }

    /** Requests a redraw before the next frame. Several requests in one frame cause only one redraw. */
    public void redraw() {
        stale = true;
        setNeedsLayout(true);
    }

    @Override
    protected void layoutChildren() {
        focusRing.resize(getWidth(), getHeight());
        boolean resized =
                getWidth() != picture().width() || getHeight() != picture().height();
        if ((stale || resized) && getWidth() >= MIN_SIDE && getHeight() >= MIN_SIDE) {
            stale = false;
            tiles.show(source.draw(getWidth(), getHeight()));
        }
    }

    private Optional<Picture.Hotspot> hotspotAt(MouseEvent event) {
        return picture().hotspotAt(pointOf(event));
    }

    private static Point pointOf(MouseEvent event) {
        return new Point(event.getX(), event.getY());
    }

    private void followTrack(MouseEvent event) {
        pressedTrack.ifPresent(track -> controls.update(() -> track.action().accept(workspace, pointOf(event))));
    }

    private void showHover(MouseEvent event) {
        Optional<Picture.Hotspot> hotspot = hotspotAt(event);
        setCursor(hotspot.isPresent() || picture().trackAt(pointOf(event)).isPresent() ? Cursor.HAND : null);
        String text = hotspot.map(found -> found.tip().get()).orElse("");
        if (tip == null) {
            tip = Controls.tooltip();
        }
        if (!text.equals(tip.getText())) {
            tip.hide();
            Tooltip.uninstall(this, tip);
            tip.setText(text);
            if (!text.isEmpty()) {
                Tooltip.install(this, tip);
            }
        }
    }
}
