package hanoi.ui;

import hanoi.lesson.Mode;
import java.util.Map;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The transport, and above it the bar of the current mode if that has one. */
final class BottomBars extends VBox {
    BottomBars(Controls controls, CheckBar check) {
        Desk desk = controls.desk();
        TransportBar transport = new TransportBar(controls);
        Map<Mode, HBox> bars =
                Map.of(Mode.TRY, new TryBar(controls), Mode.ARRANGE, new ArrangeBar(controls), Mode.CHECK, check);
        bars.values().forEach(bar -> bar.getStyleClass().addAll("bar", "mode-bar"));
        setId("bottom");

        getChildren().add(transport);
        desk.watch(() -> {
            bars.forEach((mode, bar) ->
                    Controls.offerIn(this, 0, bar, mode == desk.lesson().mode()));
            Controls.offer(transport, desk.lesson().mode() != Mode.ARRANGE);
        });
    }
}
