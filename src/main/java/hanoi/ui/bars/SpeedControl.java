package hanoi.ui.bars;

import hanoi.text.LargeNumbers;
import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.math.BigDecimal;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;

/** A slider that chooses one of the player's speeds, with a label that names it. */
final class SpeedControl extends HBox {
    private static final double MIN_SLIDER_WIDTH = 40;

    private final WindowState state;
    private final Slider slider;
    private final Label label = new Label();
    /** True while the code sets the slider, so that the listener does not mistake that for a drag. */
    private boolean updating;

    SpeedControl(Controls controls) {
        state = controls.state();
        slider = controls.describe(new Slider(), Action.FASTER, "transport.speed");
        slider.setId("speed");
        slider.setMinWidth(MIN_SLIDER_WIDTH);
        label.setId("speed-label");
        slider.valueProperty().addListener((property, old, notch) -> {
            if (!updating) {
                state.update(() ->
                        state.player().setSpeed(state.player().speeds().get((int) Math.round(notch.doubleValue()))));
            }
        });
        getStyleClass().add("group");
        getChildren().addAll(slider, label);
        controls.on(Action.FASTER, () -> state.player().changeSpeed(1));
        controls.on(Action.SLOWER, () -> state.player().changeSpeed(-1));
        state.onChange(this::refresh);
    }

    private void refresh() {
        List<Double> speeds = state.player().speeds();
        double speed = state.player().speed();
        updating = true;
        slider.setMax(speeds.size() - 1);
        slider.setValue(speeds.indexOf(speed));
        updating = false;
        String amount = speed < 1
                ? Double.toString(speed)
                : LargeNumbers.abbreviated(BigDecimal.valueOf(speed).toBigInteger());
        label.setText(state.messages().get("speed." + state.player().unit().id(), amount, speed));
    }
}
