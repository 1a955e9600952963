package hanoi.ui.side;

import hanoi.check.submission.Submission;
import hanoi.export.marks.Marking;
import hanoi.export.marks.MarksFormat;
import hanoi.mode.CheckMode;
import hanoi.mode.ModeId;
import hanoi.mode.checking.ClassList;
import hanoi.program.CheckedProgram;
import hanoi.program.run.RunOptions;
import hanoi.support.Message;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.dialogs.Saving;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The buttons above a class's list of files, which run its programs, and save its marks and each student's report. */
final class MarkingTools extends VBox {
    private final Saving saving;
    private static final List<ModeId> MODES = List.of(ModeId.CHECK, ModeId.PROGRAM);

    private final CheckMode mode;
    private final Controls controls;

    MarkingTools(Controls controls, CheckMode mode, Saving saving) {
        this.saving = saving;
        this.mode = mode;
        this.controls = controls;
        getChildren()
                .addAll(
                        runRow(),
                        row(controls.textButton(Action.SAVE_MARKS), controls.textButton(Action.SAVE_FEEDBACK)));
        controls.on(Action.RUN_ALL, MODES, () -> mode.classList().runPrograms(mode.assignment(), RunOptions.USUAL));
        controls.on(
                Action.SAVE_MARKS,
                MODES,
                () -> saving.askWhere(controls.messages().get("results.name") + ".csv", this::saveMarks));
        controls.on(Action.SAVE_FEEDBACK, MODES, () -> saving.files().folder().ifPresent(this::saveFeedback));
    }

    /** It is there while some program has no verdict, and none is running. */
    private HBox runRow() {
        Button run = controls.button(Action.RUN_ALL);
        Label rights = new Label();
        rights.setId("run-all-rights");
        rights.setWrapText(true);
        rights.setMinHeight(USE_PREF_SIZE);
        HBox row = row(run, rights);
        Runnable refresh = () -> {
            if (!controls.isTicking()) {
                int waiting = mode.classList().notRun().size();
                run.setText(controls.messages().get("check-mode.run-all", waiting));
                rights.setText(controls.messages().get("check-mode.run-all.rights", waiting));
                Controls.setShown(row, mode.classList().canRun());
            }
        };
        controls.onChange(refresh);
        refresh.run();
        return row;
    }

    private static HBox row(Node... parts) {
        HBox row = new HBox(parts);
        row.getStyleClass().add("tools");
        return row;
    }

    private void saveMarks(Path file) {
        Marking marking = marking();
        List<Optional<ClassList.Mark>> marks = mode.classList().marks();
        MarksFormat format = MarksFormat.ofEnding(file).orElse(MarksFormat.TABLE);
        saving.write(
                progress -> {
                    marking.save(format, file, Optional.empty(), progress);
                    return Message.of("file.saved", file);
                },
                () -> mode.classList().noteSaved(marks));
    }

    private void saveFeedback(Path folder) {
        Marking marking = marking();
        saving.write(progress -> {
            marking.saveFeedback(folder, progress);
            return Message.of("results.feedback", marking.submissions().size(), folder);
        });
    }

    /** The texts are checked again as they are saved, since only their verdicts were kept. No program is run. */
    private Marking marking() {
        ClassList list = mode.classList();
        Map<Submission, CheckedProgram> results = new HashMap<>();
        for (Submission row : list.submissions()) {
            list.programOf(row)
                    .map(program -> list.resultOf(row)
                            .orElseGet(() ->
                                    CheckedProgram.notRun(program, mode.assignment(), Message.of("unread.not-run"))))
                    .ifPresent(result -> results.put(row.shortened(), result));
        }
        return new Marking(
                list.submissions().stream().map(Submission::shortened).toList(),
                mode.assignment(),
                controls.messages(),
                InputStream.nullInputStream(),
                list.hasPrograms() ? Optional.of(row -> Optional.ofNullable(results.get(row))) : Optional.empty());
    }
}
