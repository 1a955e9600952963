package hanoi.ui;

import hanoi.text.Magnitudes;
import java.math.BigDecimal;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;

/** A slider over the player's speeds, and the chosen one in words. */
final class SpeedControl extends HBox {
    private final Desk desk;
    private final Slider slider;
    private final Label label = new Label();
    private boolean following;

    SpeedControl(Controls controls) {
        desk = controls.desk();
        slider = controls.describe(new Slider(), Action.FASTER, "transport.speed");
        slider.setId("speed");
        label.setId("speed-label");
        slider.valueProperty().addListener((property, old, notch) -> {
            if (!following) {
                desk.act(() ->
                        desk.player().setSpeed(desk.player().speeds().get((int) Math.round(notch.doubleValue()))));
            }
        });
        getStyleClass().add("group");
        getChildren().addAll(slider, label);
        controls.on(Action.FASTER, () -> desk.player().changeSpeed(1));
        controls.on(Action.SLOWER, () -> desk.player().changeSpeed(-1));
        desk.watch(this::refresh);
    }

    private void refresh() {
        List<Double> speeds = desk.player().speeds();
        double speed = desk.player().speed();
        following = true;
        slider.setMax(speeds.size() - 1);
        slider.setValue(speeds.indexOf(speed));
        following = false;
        String amount = speed < 1
                ? Double.toString(speed)
                : Magnitudes.brief(BigDecimal.valueOf(speed).toBigInteger());
        label.setText(desk.words().say("speed." + desk.player().grain().id(), amount, speed));
    }
}
