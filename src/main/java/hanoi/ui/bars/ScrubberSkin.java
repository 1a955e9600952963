package hanoi.ui.bars;

import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Slider;
import javafx.scene.control.skin.SliderSkin;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * Draws the {@link Scrubber}: fills the track up to the thumb, and adds a tick mark where each call made by the
 * outermost call begins and ends.
 */
final class ScrubberSkin extends SliderSkin {
    private final Region track;
    private final Region thumb;
    private final Region progress = part("progress");
    private final Map<Region, Double> ticks = new HashMap<>();
    private @Nullable Timeline timeline;

    ScrubberSkin(Slider slider) {
        super(slider);
        track = (Region) slider.lookup(".track");
        thumb = (Region) slider.lookup(".thumb");
        getChildren().add(getChildren().indexOf(thumb), progress);
        thumb.layoutXProperty().addListener(x -> fill());
    }

    /** Creates an unmanaged region, so that moving it does not trigger a layout of anything else. */
    private static Region part(String styleClass) {
        Region part = new Region();
        part.getStyleClass().add(styleClass);
        part.setManaged(false);
        part.setMouseTransparent(true);
        return part;
    }

    void show(Timeline next) {
        if (next.equals(timeline)) {
            return;
        }
        timeline = next;
        double length = next.length().doubleValue();
        getChildren().removeAll(ticks.keySet());
        ticks.clear();
        next.root().map(next::children).orElse(List.of()).stream()
                .flatMap(call -> Stream.of(call.firstMove().subtract(BigInteger.ONE), call.lastMove()))
                .map(move -> Math.rint(move.doubleValue() / length * 500) / 500)
                .filter(fraction -> fraction > 0 && fraction < 1)
                .distinct()
                .forEach(fraction -> ticks.put(part("phase"), fraction));
        getChildren().addAll(ticks.keySet());
        getSkinnable().requestLayout();
    }

    @Override
    protected void layoutChildren(double x, double y, double width, double height) {
        super.layoutChildren(x, y, width, height);
        fill();
        double size = thumb.getWidth();
        ticks.forEach((tick, fraction) -> tick.resizeRelocate(
                Math.rint(x + size / 2 + fraction * (width - size) - 1), thumb.getLayoutY() + size, 2, 0.35 * size));
    }

    private void fill() {
        double width = Math.rint(thumb.getLayoutX() + thumb.getWidth() / 2 - track.getLayoutX());
        progress.resizeRelocate(track.getLayoutX(), track.getLayoutY(), width, track.getHeight());
    }
}
