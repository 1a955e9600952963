package hanoi.ui.bars;

import hanoi.check.Assignment;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.mode.CheckMode;
import hanoi.mode.DragState;
import hanoi.mode.HandedIn;
import hanoi.mode.ModeId;
import hanoi.mode.PanelChoice;
import hanoi.mode.PanelId;
import hanoi.model.PegNames;
import hanoi.solver.Setup;
import hanoi.support.BackgroundTasks;
import hanoi.support.MoveTemplate;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.EntryField;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;

/** The bar for Check mode. It lets the user paste, open or edit a program's output, and say how to read it. */
final class CheckBar extends HBox {
    private final CheckMode mode;

    CheckBar(
            Controls controls,
            CheckMode mode,
            PanelChoice panels,
            DragState dragState,
            BackgroundTasks tasks,
            HandedIn handedIn,
            BooleanSupplier hasProgram) {
        this.mode = mode;
        MenuButton examples = new ExamplesMenu(controls, ModeId.CHECK, handedIn);
        Button edit = controls.twoLabelButton(Action.EDIT, mode::isEditing, "check-mode.edited");
        Button program = controls.textButton(Action.PROGRAM);
        Button infer = controls.button(Action.INFER);
        EntryField reading =
                controls.describe(new EntryField(controls, this::readAs), Action.READING, "check-mode.reading.tip");
        reading.setId("reading");
        reading.promptTextProperty().bind(controls.text("check-mode.reading.prompt"));
        reading.setMinWidth(0);
        reading.setPrefColumnCount(18);
        reading.managedProperty().bind(reading.visibleProperty());
        Button recheck = controls.textButton(Action.RECHECK);
        controls.on(Action.RECHECK, ModeId.CHECK, () -> mode.assign(mode.assignment()));
        Button mistake = controls.textButton(Action.MISTAKE);
        mistake.getStyleClass().add("accent");
        getChildren()
                .addAll(
                        controls.textButton(Action.PASTE),
                        controls.textButton(Action.OPEN),
                        controls.textButton(Action.OPEN_FOLDER),
                        examples,
                        program,
                        edit,
                        reading,
                        Controls.spacer(),
                        infer,
                        recheck,
                        mistake);

        controls.on(Action.EDIT, ModeId.CHECK, () -> {
            panels.choose(PanelId.TEXT);
            mode.setEditing(!mode.isEditing());
        });
        controls.on(Action.READING, ModeId.CHECK, reading::edit);
        controls.on(Action.INFER, ModeId.CHECK, () -> {
            if (offersToRequireDisks()) {
                mode.expect(mode.setup(), true);
            } else {
                mode.expect(Setup.of(mode.setup().type(), mode.puzzle().sizes()), false);
            }
        });
        controls.on(Action.MISTAKE, ModeId.CHECK, () -> {
            mode.seekMistake();
            mode.suggestion().ifPresent(wrong -> dragState.rebound(wrong.move()));
        });
        controls.onChange(() -> {
            Assignment assignment = mode.assignment();

            reading.show(Stream.concat(
                            assignment.pegs().map(PegNames::toString).stream(),
                            assignment.template().map(MoveTemplate::text).stream())
                    .collect(Collectors.joining(" | ")));
            reading.setVisible(reading.isFocused()
                    || !reading.getText().isEmpty()
                    || mode.report().filter(CheckBar::asksHowToRead).isPresent());
            Controls.setShown(
                    recheck,
                    tasks.running().isEmpty()
                            && (mode.lacksReport() || mode.classList().lacksMarks()));
            Controls.setShown(
                    program, hasProgram.getAsBoolean() && mode.report().isEmpty());
            Controls.setShown(infer, assignment.setup().isPresent() || offersToRequireDisks());
            infer.setText(
                    offersToRequireDisks()
                            ? controls.messages()
                                    .get("check-mode.require", mode.puzzle().disks())
                            : controls.messages().get("button.infer"));
            Controls.setShown(
                    mistake,
                    mode.report()
                            .filter(report -> report.verdict() != Verdict.SHORTEST
                                    && (report.mistake().isPresent()
                                            || report.moves().length().signum() > 0))
                            .isPresent());
        });
    }

    /** Until the teacher sets the disks, any number passes. The top bar shows a number all the same. */
    private boolean offersToRequireDisks() {
        return mode.assignment().setup().isEmpty()
                && !mode.classList().submissions().isEmpty();
    }

    private static boolean asksHowToRead(Report report) {
        return Stream.concat(Stream.of(report.message()), report.notes().stream())
                .map(Messages.in(Language.ENGLISH)::get)
                .anyMatch(sentence -> sentence.contains("--pegs") || sentence.contains("--template"));
    }

    /** Parses the "read as" field, which holds peg names, a move template, or both with {@code |} between them. */
    private void readAs(String text) {
        String[] parts = text.split("\\|", 2);
        boolean onlyTemplate = parts[0].contains("{");
        Optional<String> pegs =
                Optional.of(onlyTemplate ? "" : parts[0].strip()).filter(part -> !part.isEmpty());
        Optional<String> template = Optional.of((onlyTemplate ? text : parts.length > 1 ? parts[1] : "").strip())
                .filter(part -> !part.isEmpty());
        Assignment old = mode.assignment();
        mode.assign(old.withWording(
                pegs.map(names -> PegNames.parse(names, mode.puzzle().rules().pegs())),
                template.map(MoveTemplate::new)));
    }
}
