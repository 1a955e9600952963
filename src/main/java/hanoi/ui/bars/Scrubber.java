package hanoi.ui.bars;

import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.math.BigDecimal;
import java.math.RoundingMode;
import javafx.scene.control.Slider;

/** Seeks by dragging. A slider is a double and cannot name every move past 2^53, so the lesson keeps the real count. */
final class Scrubber extends Slider {
    private boolean following;

    Scrubber(Controls controls) {
        super(0, 1, 0);
        WindowState state = controls.state();
        controls.describe(this, Action.GO_TO, "transport.scrubber");
        setId("scrubber");
        setMinWidth(0);
        ScrubberSkin skin = new ScrubberSkin(this);
        setSkin(skin);
        valueProperty().addListener((property, old, share) -> {
            if (!following) {
                BigDecimal moves = new BigDecimal(state.player().timeline().length())
                        .multiply(BigDecimal.valueOf(share.doubleValue()));
                state.update(() -> state.player()
                        .seek(moves.setScale(0, RoundingMode.HALF_UP).toBigInteger()));
            }
        });
        state.onChange(() -> {
            skin.show(state.player().timeline());
            following = true;
            setValue(state.player().moment().moves().doubleValue()
                    / Math.max(1, state.player().timeline().length().doubleValue()));
            following = false;
        });
    }
}
