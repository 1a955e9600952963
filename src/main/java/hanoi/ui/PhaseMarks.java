package hanoi.ui;

import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Slider;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Ticks under the scrubber, where the calls made by the outermost call begin and end. */
final class PhaseMarks extends Pane {
    private final Slider slider;
    private @Nullable Timeline timeline;
    private List<Double> shares = List.of();

    PhaseMarks(Slider slider) {
        this.slider = slider;
        setId("phases");
        setMouseTransparent(true);
        setPrefSize(0, 0);
        setMinSize(0, 0);
    }

    void show(Timeline next) {
        if (next.equals(timeline)) {
            return;
        }
        timeline = next;
        double length = next.length().doubleValue();
        shares = next.root().map(next::children).orElse(List.of()).stream()
                .flatMap(call -> Stream.of(call.first().subtract(BigInteger.ONE), call.last()))
                .map(move -> Math.rint(move.doubleValue() / length * 500) / 500)
                .filter(share -> share > 0 && share < 1)
                .distinct()
                .toList();
        getChildren().setAll(shares.stream().map(share -> new Region()).toList());
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        // The track stops half a thumb short of each end, and the thumb is as tall as the slider.
        double thumb = slider.prefHeight(-1);
        for (int i = 0; i < shares.size(); i++) {
            getChildren()
                    .get(i)
                    .resizeRelocate(
                            Math.rint(thumb / 2 + shares.get(i) * (getWidth() - thumb) - 1),
                            getHeight() / 2 + 0.5 * thumb,
                            2,
                            0.35 * thumb);
        }
    }
}
