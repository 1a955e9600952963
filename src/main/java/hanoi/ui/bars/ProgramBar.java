package hanoi.ui.bars;

import hanoi.mode.HandedIn;
import hanoi.mode.ModeId;
import hanoi.mode.ProgramMode;
import hanoi.mode.checking.ProgramSource;
import hanoi.mode.checking.ShownRun;
import hanoi.program.run.RunOptions;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** The bar for a student's program: what it is given, and the Run button beside the sentence that says what that means. */
final class ProgramBar extends HBox {
    private final TextField input = new TextField();
    private final TextField arguments = new TextField();
    private List<String> shown = List.of();

    ProgramBar(Controls controls, ProgramMode mode, HandedIn handedIn) {
        Label inputLabel = controls.label("program.input");
        inputLabel.setLabelFor(input);
        controls.describe(input, Action.RUN, "program.input.tip").setId("program-input");
        controls.describe(arguments, Action.RUN, "program.arguments.tip").setId("program-arguments");
        arguments.promptTextProperty().bind(controls.text("program.arguments"));
        Label rights = controls.label("run.rights");
        rights.setId("run-rights");
        rights.setMinWidth(0);
        rights.setWrapText(true);
        Button open = controls.textButton(Action.OPEN);
        Button mistake = controls.textButton(Action.MISTAKE);
        Button run = controls.button(Action.RUN);
        run.getStyleClass().add("accent");
        getChildren()
                .addAll(
                        open,
                        new ExamplesMenu(controls, ModeId.PROGRAM, handedIn),
                        mistake,
                        Controls.spacer(),
                        inputLabel,
                        input,
                        arguments,
                        run,
                        rights);
        widthProperty().addListener(width -> Controls.setShown(open, !Controls.isNarrow(this)));

        controls.on(Action.MISTAKE, ModeId.PROGRAM, mode::seekMistake);
        controls.on(Action.RUN, ModeId.PROGRAM, () -> {
            if (mode.isRunning()) {
                mode.stop();
            } else {
                mode.run(typedOptions(mode));
            }
            getScene().getRoot().requestFocus();
        });
        controls.onChange(() -> {
            run.setText(controls.messages()
                    .get(
                            mode.isRunning()
                                    ? "button.run.stop"
                                    : mode.shown().isPresent() ? "button.run.again" : "button.run"));
            Controls.setShown(mistake, mode.shown().flatMap(ShownRun::mistake).isPresent());
            show(mode);
        });
    }

    private static RunOptions options(ProgramMode mode) {
        return mode.source().map(ProgramSource::options).orElse(RunOptions.USUAL);
    }

    /** What is being typed stays until the program is given something else. */
    private void show(ProgramMode mode) {
        RunOptions options = options(mode);
        List<String> wanted = List.of(options.inputFor(mode.assignment()).replace("\n", "\\n"), options.arguments());
        if (!wanted.equals(shown)) {
            shown = wanted;
            input.setText(wanted.get(0));
            arguments.setText(wanted.get(1));
        }
    }

    /** An input that is only the number of disks goes on following the top bar. */
    private RunOptions typedOptions(ProgramMode mode) {
        String usual = RunOptions.USUAL.inputFor(mode.assignment());
        return new RunOptions(
                Optional.of(input.getText().replace("\\n", "\n")).filter(text -> !text.equals(usual)),
                arguments.getText(),
                options(mode).python());
    }
}
