package hanoi.ui.bars;

import hanoi.mode.ModeId;
import hanoi.mode.PanelChoice;
import hanoi.mode.PanelId;
import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.support.Message;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Chooses how far one step goes. It also gives the debugger's steps their keys. */
final class StepSizeControl extends HBox {
    private static final List<ModeId> MODES = List.of(ModeId.WATCH, ModeId.PROGRAM);
    private static final List<StepSize> SIZES = List.of(StepSize.values());

    StepSizeControl(Controls controls, Workspace workspace, Region bar) {

        SegmentedButtons<StepSize> buttons = new SegmentedButtons<>(
                controls, Action.STEP_SIZE, SIZES, size -> "step-size." + size.id(), size -> choose(workspace, size));
        getStyleClass().add("group");
        Label label = controls.label("code.step-size");
        bar.widthProperty().addListener(width -> Controls.setShown(label, !Controls.isNarrow(bar)));
        getChildren().addAll(label, buttons);

        controls.on(Action.STEP_SIZE, List.of(ModeId.WATCH, ModeId.PREDICT, ModeId.PROGRAM), () -> {
            choose(workspace, SegmentedButtons.after(workspace.stepping().size(), offered(workspace)));
            Message size = Message.of("step-size." + workspace.stepping().size().id());
            controls.notice().showInfoIfHidden(controls.messages().get("code.step-size.now", size), buttons);
        });
        controls.on(Action.INTO, MODES, () -> {
            workspace.stepping().stepper().into();
            workspace.stepping().planCursor().followInnermost();
        });
        controls.on(Action.OVER, MODES, () -> workspace.stepping().stepper().over());
        controls.on(Action.OUT, MODES, () -> workspace.stepping().stepper().out());
        controls.on(
                Action.STEP_BACK, MODES, () -> workspace.stepping().stepper().back());
        controls.on(Action.STEP_BACK, () -> workspace.mode().back());
        controls.onChange(() -> {
            StepSize size = workspace.stepping().size();
            buttons.showOnly(offered(workspace));
            buttons.select(offered(workspace).contains(size) ? size : StepSize.MOVE);
            Controls.setShown(this, workspace.mode().showsCalls());
        });
    }

    /** Predict has no question about a whole call. */
    private static List<StepSize> offered(Workspace workspace) {
        return workspace.mode().id() == ModeId.PREDICT ? List.of(StepSize.MOVE, StepSize.LINE) : SIZES;
    }

    /** A step by line means little without the lines, so it brings the code in front of another panel. */
    private static void choose(Workspace workspace, StepSize size) {
        workspace.stepping().setSize(size);
        PanelChoice panels = workspace.panels();
        if (size == StepSize.LINE && panels.isOpen() && !panels.visible().explainsCalls()) {
            panels.choose(PanelId.CODE);
        }
    }
}
