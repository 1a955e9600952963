package hanoi.ui.side;

import hanoi.check.submission.Submission;
import hanoi.export.marks.Marking;
import hanoi.export.marks.MarksFormat;
import hanoi.mode.CheckMode;
import hanoi.mode.ModeId;
import hanoi.support.Message;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.dialogs.Saving;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.layout.HBox;

/** The buttons above a class's list of files, which save its marks and each student's report. */
final class MarkingTools extends HBox {
    private final Saving saving;
    private final CheckMode mode;
    private final Controls controls;

    MarkingTools(Controls controls, CheckMode mode, Saving saving) {
        this.saving = saving;
        this.mode = mode;
        this.controls = controls;
        getStyleClass().add("tools");
        getChildren().addAll(controls.textButton(Action.SAVE_MARKS), controls.textButton(Action.SAVE_FEEDBACK));
        controls.on(
                Action.SAVE_MARKS,
                ModeId.CHECK,
                () -> saving.askWhere(controls.messages().get("results.name") + ".csv", this::saveMarks));
        controls.on(
                Action.SAVE_FEEDBACK,
                ModeId.CHECK,
                () -> saving.files().folder().ifPresent(this::saveFeedback));
    }

    private void saveMarks(Path file) {
        Marking marking = marking();
        MarksFormat format = MarksFormat.ofEnding(file).orElse(MarksFormat.TABLE);
        saving.write(progress -> {
            marking.save(format, file, Optional.empty(), progress);
            return Message.of("file.saved", file);
        });
    }

    private void saveFeedback(Path folder) {
        Marking marking = marking();
        saving.write(progress -> {
            marking.saveFeedback(folder, progress);
            return Message.of("results.feedback", marking.submissions().size(), folder);
        });
    }

    /** The files are checked again as they are saved, since only their verdicts were kept. */
    private Marking marking() {

        return new Marking(
                mode.classList().submissions().stream()
                        .map(Submission::shortened)
                        .toList(),
                mode.assignment(),
                controls.messages(),
                InputStream.nullInputStream());
    }
}
