package hanoi.ui.bars;

import hanoi.check.Assignment;
import hanoi.check.Report;
import hanoi.check.Verdict;
import hanoi.check.submission.Submission;
import hanoi.mode.CheckMode;
import hanoi.mode.ModeId;
import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.model.PegNames;
import hanoi.solver.FaultyProgram;
import hanoi.solver.Setup;
import hanoi.support.BadInputException;
import hanoi.support.MoveTemplate;
import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.EntryField;
import hanoi.ui.lesson.LessonDocument;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.HBox;

/** The bar for Check mode. It lets the user paste, open or edit a program's output, and say how to read it. */
public final class CheckBar extends HBox {
    private final WindowState state;
    private final Workspace workspace;

    private final LessonDocument lessons;

    public CheckBar(Controls controls, LessonDocument lessons) {
        this.lessons = lessons;
        state = controls.state();
        workspace = state.workspace();
        MenuButton examples = controls.describe(new MenuButton(), Action.EXAMPLES, "action.examples");
        examples.setId("examples");
        examples.textProperty().bind(state.text("button.examples"));
        examples.setPopupSide(Side.TOP);
        for (FaultyProgram example : FaultyProgram.values()) {
            MenuItem item = new MenuItem();
            item.textProperty().bind(state.text("example." + example.id()));
            item.setOnAction(
                    event -> state.update(() -> enterCheckMode(PanelId.TEXT).show(example)));
            examples.getItems().add(item);
        }
        Button edit =
                controls.twoLabelButton(Action.EDIT, () -> workspace.checkMode().isEditing(), "check-mode.edited");
        Button infer = controls.textButton(Action.INFER);
        EntryField reading =
                controls.describe(new EntryField(state, this::readAs), Action.READING, "check-mode.reading.tip");
        reading.setId("reading");
        reading.promptTextProperty().bind(state.text("check-mode.reading.prompt"));
        reading.setMinWidth(0);
        reading.setPrefColumnCount(18);
        reading.managedProperty().bind(reading.visibleProperty());
        Button recheck = controls.textButton(Action.RECHECK);
        controls.on(
                Action.RECHECK,
                ModeId.CHECK,
                () -> workspace.checkMode().assign(workspace.checkMode().assignment()));
        Button mistake = controls.textButton(Action.MISTAKE);
        mistake.getStyleClass().add("accent");
        getChildren()
                .addAll(
                        controls.textButton(Action.PASTE),
                        controls.textButton(Action.OPEN),
                        controls.textButton(Action.OPEN_FOLDER),
                        examples,
                        edit,
                        reading,
                        Controls.spacer(),
                        infer,
                        recheck,
                        mistake);

        controls.on(Action.PASTE, () -> checkContents(Clipboard.getSystemClipboard()));
        controls.on(Action.OPEN, () -> state.files().toOpen().ifPresent(file -> open(List.of(file))));
        controls.on(Action.OPEN_FOLDER, () -> state.files().folder().ifPresent(folder -> open(List.of(folder))));
        controls.on(Action.EXAMPLES, ModeId.CHECK, examples::show);
        controls.on(
                Action.EDIT,
                ModeId.CHECK,
                () -> enterCheckMode(PanelId.TEXT)
                        .setEditing(!workspace.checkMode().isEditing()));
        controls.on(Action.READING, ModeId.CHECK, reading::edit);
        controls.on(
                Action.INFER,
                ModeId.CHECK,
                () -> workspace
                        .checkMode()
                        .expect(
                                Setup.of(
                                        workspace.checkMode().setup().type(),
                                        workspace.puzzle().sizes()),
                                false));
        controls.on(Action.MISTAKE, ModeId.CHECK, this::showMistake);
        controls.on(Action.NEXT_FILE, ModeId.CHECK, () -> stepFile(1));
        controls.on(Action.PREVIOUS_FILE, ModeId.CHECK, () -> stepFile(-1));

        state.onChange(() -> {
            CheckMode checkMode = workspace.checkMode();
            Assignment assignment = checkMode.assignment();

            reading.show(Stream.concat(
                            assignment.pegs().map(PegNames::toString).stream(),
                            assignment.template().map(MoveTemplate::text).stream())
                    .collect(Collectors.joining(" | ")));
            reading.setVisible(reading.isFocused()
                    || !reading.getText().isEmpty()
                    || checkMode.report().filter(this::asksHowToRead).isPresent());
            Controls.setShown(
                    recheck,
                    workspace.tasks().running().isEmpty()
                            && (checkMode.lacksReport() || checkMode.classList().lacksMarks()));
            Controls.setShown(infer, assignment.setup().isPresent());
            Controls.setShown(
                    mistake,
                    checkMode
                            .report()
                            .filter(report -> report.verdict() != Verdict.SHORTEST
                                    && (report.mistake().isPresent()
                                            || report.moves().length().signum() > 0))
                            .isPresent());
        });
    }

    /** Checks the contents of the clipboard or of a drag and drop: files if there are any, and otherwise text. */
    public void checkContents(Clipboard source) {
        if (source.hasFiles()) {
            open(source.getFiles().stream().map(File::toPath).toList());
        } else if (source.hasString()) {
            enterCheckMode(PanelId.TEXT).paste(source.getString());
        } else {
            throw new BadInputException("error.check-mode.clipboard");
        }
    }

    private void open(List<Path> paths) {
        if (lessons.openIfLesson(paths)) {
            return;
        }

        enterCheckMode(paths.size() > 1 || Submission.isCollection(paths.get(0)) ? PanelId.FILES : PanelId.TEXT)
                .open(paths);
    }

    private boolean asksHowToRead(Report report) {
        return Stream.concat(Stream.of(report.message()), report.notes().stream())
                .map(state.messages()::get)
                .anyMatch(sentence -> sentence.contains("--pegs") || sentence.contains("--template"));
    }

    /** Enters Check mode with that panel in front. */
    private CheckMode enterCheckMode(PanelId panel) {
        workspace.enter(ModeId.CHECK);
        workspace.panels().choose(panel);
        return workspace.checkMode();
    }

    /** Parses the "read as" field, which holds peg names, a move template, or both with {@code |} between them. */
    private void readAs(String text) {
        String[] parts = text.split("\\|", 2);
        boolean onlyTemplate = parts[0].contains("{");
        Optional<String> pegs =
                Optional.of(onlyTemplate ? "" : parts[0].strip()).filter(part -> !part.isEmpty());
        Optional<String> template = Optional.of((onlyTemplate ? text : parts.length > 1 ? parts[1] : "").strip())
                .filter(part -> !part.isEmpty());
        Assignment old = workspace.checkMode().assignment();
        workspace
                .checkMode()
                .assign(old.withWording(
                        pegs.map(names ->
                                PegNames.parse(names, workspace.puzzle().rules().pegs())),
                        template.map(MoveTemplate::new)));
    }

    private void stepFile(int offset) {
        List<Submission> files = workspace.checkMode().classList().submissions();
        if (!files.isEmpty()) {
            int current = workspace.checkMode().file().map(files::indexOf).orElse(-1);
            workspace.checkMode().open(files.get(Math.max(0, Math.min(files.size() - 1, current + offset))));
        }
    }

    /** Goes to where the text went wrong, and acts that move out. */
    private void showMistake() {
        workspace.checkMode().seekMistake();
        workspace
                .checkMode()
                .suggestion()
                .ifPresent(mistake -> workspace.dragState().rebound(mistake.move()));
    }
}
