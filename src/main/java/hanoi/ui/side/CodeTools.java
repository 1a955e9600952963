package hanoi.ui.side;

import hanoi.mode.ModeId;
import hanoi.mode.StepSize;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.Message;
import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/**
 * The controls above and below the Code and Tree panels: programming language, Copy, step size, and the debugger's step
 * buttons.
 */
final class CodeTools {
    /** The width that the toolbar needs to show the step size's label, in multiples of the font size. */
    private static final double MIN_WIDTH_FOR_LABEL = 29;

    private final WindowState state;
    private final HBox listingControls;
    private final HBox above;
    private final HBox below = new HBox();
    private CodeLanguage codeLanguage;

    CodeTools(Controls controls) {
        state = controls.state();
        codeLanguage =
                state.preferences().get("code").flatMap(CodeLanguage::named).orElse(CodeLanguage.PYTHON);
        MenuButton codeLanguages = controls.describe(new MenuButton(), Action.CODE_LANGUAGE, "code.language");
        codeLanguages.setId("code-language");
        for (CodeLanguage each : CodeLanguage.values()) {
            RadioMenuItem item = new RadioMenuItem(each.title());
            state.onChange(() -> item.setSelected(each == codeLanguage));
            item.setOnAction(event -> state.update(() -> choose(each)));
            codeLanguages.getItems().add(item);
        }
        Button copy = controls.textButton(Action.COPY_CODE);
        SegmentedButtons<StepSize> stepSizes = new SegmentedButtons<>(
                controls,
                Action.STEP_SIZE,
                List.of(StepSize.values()),
                stepSize -> "step-size." + stepSize.id(),
                state.workspace().watchMode()::setStepSize);
        Label stepSizeLabel = controls.label("code.step-size");

        listingControls = new HBox(codeLanguages, copy);
        listingControls.getStyleClass().add("group");
        above = new HBox(listingControls, Controls.spacer(), stepSizeLabel, stepSizes);
        // Hide the label when the panel is too narrow for it. The buttons still have their tooltips.
        above.widthProperty()
                .addListener((property, old, width) -> Controls.setShown(
                        stepSizeLabel,
                        width.doubleValue()
                                > MIN_WIDTH_FOR_LABEL * stepSizeLabel.getFont().getSize()));
        above.getStyleClass().addAll("tools", "above");
        for (Action action : List.of(Action.STEP_BACK, Action.INTO, Action.OVER, Action.OUT)) {
            Button button = controls.textButton(action);
            button.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(button, Priority.ALWAYS);
            below.getChildren().add(button);
        }
        below.getStyleClass().addAll("tools", "below");

        controls.on(
                Action.CODE_LANGUAGE,
                List.of(ModeId.WATCH, ModeId.PREDICT),
                () -> choose(SegmentedButtons.after(codeLanguage, List.of(CodeLanguage.values()))));
        controls.on(Action.COPY_CODE, List.of(ModeId.WATCH, ModeId.PREDICT), () -> {
            Controls.copy(state.workspace().setup().program(codeLanguage));
            state.notice().showInfo(state.messages().get("code.copied", codeLanguage.title()), copy);
        });
        controls.on(Action.STEP_SIZE, ModeId.WATCH, () -> {
            state.workspace()
                    .watchMode()
                    .setStepSize(SegmentedButtons.after(
                            state.workspace().watchMode().stepSize(), List.of(StepSize.values())));
            state.notice()
                    .showInfoIfHidden(
                            state.messages()
                                    .get(
                                            "code.step-size.now",
                                            Message.of("step-size."
                                                    + state.workspace()
                                                            .watchMode()
                                                            .stepSize()
                                                            .id())),
                            stepSizes);
        });
        controls.on(
                Action.INTO,
                ModeId.WATCH,
                () -> state.workspace().watchMode().stepper().into());
        controls.on(
                Action.OVER,
                ModeId.WATCH,
                () -> state.workspace().watchMode().stepper().over());
        controls.on(
                Action.OUT,
                ModeId.WATCH,
                () -> state.workspace().watchMode().stepper().out());
        controls.on(
                Action.STEP_BACK,
                ModeId.WATCH,
                () -> state.workspace().watchMode().stepper().back());
        controls.on(Action.STEP_BACK, () -> state.workspace().mode().back());
        state.onChange(() -> {
            codeLanguages.setText(codeLanguage.title());
            stepSizes.select(state.workspace().watchMode().stepSize());
        });
    }

    CodeLanguage codeLanguage() {
        return codeLanguage;
    }

    /** The controls in {@link #above} that apply only to the Code panel: the language menu and Copy. */
    Node listingControls() {
        return listingControls;
    }

    Node above() {
        return above;
    }

    Node below() {
        return below;
    }

    private void choose(CodeLanguage chosen) {
        codeLanguage = chosen;
        state.preferences().set("code", chosen.id());
    }
}
