package hanoi.ui.bars;

import hanoi.mode.ModeId;
import hanoi.ui.WindowState;
import hanoi.ui.controls.Controls;
import java.util.Map;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The bars below the board: the playback controls, and above them the current mode's bar if it has one. */
public final class BottomBars extends VBox {
    public BottomBars(Controls controls, CheckBar check) {
        WindowState state = controls.state();
        TransportBar transport = new TransportBar(controls);
        Map<ModeId, HBox> bars =
                Map.of(ModeId.TRY, new TryBar(controls), ModeId.ARRANGE, new ArrangeBar(controls), ModeId.CHECK, check);
        bars.values().forEach(bar -> bar.getStyleClass().addAll("bar", "mode-bar"));
        setId("bottom");

        getChildren().add(transport);
        state.onChange(() -> {
            bars.forEach((mode, bar) -> Controls.setShownIn(
                    this, 0, bar, mode == state.workspace().mode().id()));
            Controls.setShown(transport, state.workspace().mode().hasMoves());
        });
    }
}
