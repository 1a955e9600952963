package hanoi.ui.bars;

import hanoi.text.LargeNumbers;
import hanoi.timeline.play.Player;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;

/** A slider that chooses one of the player's speeds, with a label that names it. */
final class SpeedControl extends HBox {
    private static final double MIN_SLIDER_WIDTH = 40;

    private final Supplier<Player> player;
    private final Controls controls;
    private final Slider slider;
    private final Label label = new Label();
    /** True while the code sets the slider, so that the listener does not mistake that for a drag. */
    private boolean updating;

    SpeedControl(Controls controls, Supplier<Player> player) {
        this.player = player;
        this.controls = controls;
        slider = controls.describe(new Slider(), Action.FASTER, "transport.speed");
        slider.setId("speed");
        slider.setMinWidth(MIN_SLIDER_WIDTH);
        label.setId("speed-label");
        slider.valueProperty().addListener((property, old, notch) -> {
            if (!updating) {
                controls.update(() ->
                        player.get().setSpeed(player.get().speeds().get((int) Math.round(notch.doubleValue()))));
            }
        });
        getStyleClass().add("group");
        getChildren().addAll(slider, label);
        controls.on(Action.FASTER, () -> player.get().changeSpeed(1));
        controls.on(Action.SLOWER, () -> player.get().changeSpeed(-1));
        controls.onChange(this::refresh);
    }

    private void refresh() {
        List<Double> speeds = player.get().speeds();
        double speed = player.get().speed();
        updating = true;
        slider.setMax(speeds.size() - 1);
        slider.setValue(speeds.indexOf(speed));
        updating = false;
        String amount = speed < 1
                ? Double.toString(speed)
                : LargeNumbers.abbreviated(BigDecimal.valueOf(speed).toBigInteger());
        label.setText(controls.messages().get("speed." + player.get().unit().id(), amount, speed));
    }
}
