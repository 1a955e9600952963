package hanoi.ui;

import hanoi.picture.Picture;
import hanoi.picture.Point;
import java.util.Optional;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A region that shows a picture at its own size, and lets the pointer use the picture's spots. */
final class PictureView extends Region {
    /** Draws the picture for a size. */
    interface Source {
        Picture draw(double width, double height);
    }

    private static final double SMALLEST = 120;

    private final Tiles tiles = new Tiles();
    private final Region ring = new Region();
    private @Nullable Tooltip tip;
    private final Source source;
    private boolean stale = true;

    PictureView(Desk desk, Source source) {
        this.source = source;
        ring.getStyleClass().add("ring");
        ring.setMouseTransparent(true);
        getChildren().addAll(tiles, ring);
        setMinSize(0, SMALLEST);
        setPrefSize(SMALLEST, SMALLEST);
        setAccessibleRole(AccessibleRole.TEXT);
        addEventHandler(
                MouseEvent.MOUSE_CLICKED,
                event -> spot(event)
                        .ifPresent(spot -> desk.act(() -> spot.action().accept(desk.lesson()))));
        addEventHandler(MouseEvent.MOUSE_MOVED, event -> point(spot(event)));
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
    }

    /** What is on show. */
    Picture picture() {
        return tiles.picture();
    }

    /** Draws again before the next frame, once however often it is asked. */
    void redraw() {
        stale = true;
        setNeedsLayout(true);
    }

    @Override
    protected void layoutChildren() {
        ring.resize(getWidth(), getHeight());
        boolean resized =
                getWidth() != picture().width() || getHeight() != picture().height();
        if ((stale || resized) && getWidth() >= SMALLEST && getHeight() >= SMALLEST) {
            stale = false;
            tiles.show(source.draw(getWidth(), getHeight()));
        }
    }

    private Optional<Picture.Spot> spot(MouseEvent event) {
        return picture().spotAt(new Point(event.getX(), event.getY()));
    }

    private void point(Optional<Picture.Spot> spot) {
        setCursor(spot.isPresent() ? Cursor.HAND : Cursor.DEFAULT);
        String text = spot.map(found -> found.tip().get()).orElse("");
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
