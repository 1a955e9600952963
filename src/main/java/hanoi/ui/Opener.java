package hanoi.ui;

import hanoi.check.submission.Submission;
import hanoi.mode.CheckMode;
import hanoi.mode.ModeId;
import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.support.BadInputException;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.dialogs.FileDialogs;
import hanoi.ui.lesson.LessonDocument;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.Clipboard;

/** Takes what the user opens, pastes or drops to where it belongs: a lesson to the editor, and all else to Check mode. */
final class Opener {
    private final Workspace workspace;
    private final LessonDocument lessons;

    Opener(Controls controls, Workspace workspace, LessonDocument lessons, FileDialogs files) {
        this.workspace = workspace;
        this.lessons = lessons;
        controls.on(Action.PASTE, () -> open(Clipboard.getSystemClipboard()));
        controls.on(Action.OPEN, () -> files.toOpen().ifPresent(file -> open(List.of(file))));
        controls.on(Action.OPEN_FOLDER, () -> files.folder().ifPresent(folder -> open(List.of(folder))));
    }

    /** Opens the contents of the clipboard or of a drag and drop: files if there are any, and otherwise text. */
    void open(Clipboard source) {
        if (source.hasFiles()) {
            open(source.getFiles().stream().map(File::toPath).toList());
        } else if (source.hasString()) {
            enterCheckMode(PanelId.TEXT).paste(source.getString());
        } else {
            throw new BadInputException("error.check-mode.clipboard");
        }
    }

    private void open(List<Path> paths) {
        if (!lessons.openIfLesson(paths)) {
            enterCheckMode(paths.size() > 1 || Submission.isCollection(paths.get(0)) ? PanelId.FILES : PanelId.TEXT)
                    .open(paths);
        }
    }

    private CheckMode enterCheckMode(PanelId panel) {
        CheckMode checking = workspace.checkMode();
        if (workspace.mode().id() != ModeId.CHECK) {
            // An old text would keep its puzzle, and the new one is about the puzzle on the board.
            checking.closeText();
            workspace.enter(ModeId.CHECK);
        }
        workspace.panels().choose(panel);
        return checking;
    }
}
