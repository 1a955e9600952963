package hanoi.ui.bars;

import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.math.BigDecimal;
import java.math.RoundingMode;
import javafx.scene.control.Slider;

/**
 * The slider for dragging through the moves. Its value is a double, which cannot represent every move past 2^53, so the
 * exact move number is kept by the player.
 */
final class Scrubber extends Slider {
    /** True while the code sets the slider, so that the listener does not mistake that for a drag. */
    private boolean updating;

    Scrubber(Controls controls) {
        super(0, 1, 0);
        WindowState state = controls.state();
        controls.describe(this, Action.GO_TO, "transport.scrubber");
        setId("scrubber");
        setMinWidth(0);
        ScrubberSkin skin = new ScrubberSkin(this);
        setSkin(skin);
        valueProperty().addListener((property, old, fraction) -> {
            if (!updating) {
                BigDecimal moves = new BigDecimal(state.player().timeline().length())
                        .multiply(BigDecimal.valueOf(fraction.doubleValue()));
                state.update(() -> state.player()
                        .seek(moves.setScale(0, RoundingMode.HALF_UP).toBigInteger()));
            }
        });
        state.onChange(() -> {
            skin.show(state.player().timeline());
            updating = true;
            setValue(state.player().moment().moves().doubleValue()
                    / Math.max(1, state.player().timeline().length().doubleValue()));
            updating = false;
        });
    }
}
