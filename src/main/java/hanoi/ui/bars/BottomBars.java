package hanoi.ui.bars;

import hanoi.mode.HandedIn;
import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.support.Lazy;
import hanoi.ui.controls.Controls;
import hanoi.ui.dialogs.Saving;
import hanoi.ui.state.SlideShow;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The bars below the board: the playback controls, and above them the current mode's bar if it has one. */
public final class BottomBars extends VBox {
    public BottomBars(Controls controls, Workspace workspace, SlideShow slideShow, Saving saving, Random random) {
        TransportBar transport = new TransportBar(controls, workspace, slideShow);
        HandedIn handedIn = new HandedIn(workspace);
        Map<ModeId, Lazy<HBox>> bars = Map.of(
                ModeId.TRY,
                modeBar(() -> new TryBar(controls, workspace.tryMode(), saving)),
                ModeId.ARRANGE,
                modeBar(() -> new ArrangeBar(controls, workspace.arrangeMode(), random)),
                ModeId.CHECK,
                modeBar(() -> new CheckBar(
                        controls,
                        workspace.checkMode(),
                        workspace.panels(),
                        workspace.dragState(),
                        workspace.tasks(),
                        handedIn,
                        () -> workspace.programMode().source().isPresent())),
                ModeId.PROGRAM,
                modeBar(() -> new ProgramBar(controls, workspace.programMode(), handedIn)));
        setId("bottom");

        getChildren().add(transport);
        controls.onChange(() -> {
            bars.forEach((mode, bar) ->
                    Controls.setShownIn(this, 0, bar, mode == workspace.mode().id()));
            Controls.setShown(transport, workspace.mode().id().hasMoves());
        });
    }

    private static Lazy<HBox> modeBar(Supplier<HBox> maker) {
        return new Lazy<>(() -> {
            HBox bar = maker.get();
            bar.getStyleClass().addAll("bar", "mode-bar");
            return bar;
        });
    }
}
