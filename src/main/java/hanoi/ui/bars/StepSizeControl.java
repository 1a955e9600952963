package hanoi.ui.bars;

import hanoi.mode.ModeId;
import hanoi.mode.PanelChoice;
import hanoi.mode.PanelId;
import hanoi.mode.StepSize;
import hanoi.mode.WatchMode;
import hanoi.mode.Workspace;
import hanoi.support.Message;
import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Chooses how far one step goes. It also gives the debugger's steps their keys. */
final class StepSizeControl extends HBox {
    private static final List<StepSize> SIZES = List.of(StepSize.values());

    StepSizeControl(Controls controls, Region bar) {
        WindowState state = controls.state();
        WatchMode watching = state.workspace().watchMode();
        SegmentedButtons<StepSize> buttons = new SegmentedButtons<>(
                controls,
                Action.STEP_SIZE,
                SIZES,
                size -> "step-size." + size.id(),
                size -> choose(state.workspace(), size));
        getStyleClass().add("group");
        Label label = controls.label("code.step-size");
        bar.widthProperty().addListener(width -> Controls.setShown(label, !Controls.isNarrow(bar)));
        getChildren().addAll(label, buttons);

        controls.on(Action.STEP_SIZE, ModeId.WATCH, () -> {
            choose(state.workspace(), SegmentedButtons.after(watching.stepSize(), SIZES));
            Message size = Message.of("step-size." + watching.stepSize().id());
            state.notice().showInfoIfHidden(state.messages().get("code.step-size.now", size), buttons);
        });
        controls.on(Action.INTO, ModeId.WATCH, () -> {
            watching.stepper().into();
            watching.planCursor().followInnermost();
        });
        controls.on(Action.OVER, ModeId.WATCH, () -> watching.stepper().over());
        controls.on(Action.OUT, ModeId.WATCH, () -> watching.stepper().out());
        controls.on(Action.STEP_BACK, ModeId.WATCH, () -> watching.stepper().back());
        controls.on(Action.STEP_BACK, () -> state.workspace().mode().back());
        state.onChange(() -> {
            buttons.select(watching.stepSize());
            Controls.setShown(this, state.workspace().mode().showsCalls());
        });
    }

    /** A step by line means little without the lines, so it brings the code in front of another panel. */
    private static void choose(Workspace workspace, StepSize size) {
        workspace.watchMode().setStepSize(size);
        PanelChoice panels = workspace.panels();
        if (size == StepSize.LINE && panels.isOpen() && !panels.visible().explainsCalls()) {
            panels.choose(PanelId.CODE);
        }
    }
}
