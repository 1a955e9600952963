package hanoi.ui;

import hanoi.lesson.LessonDetector;
import hanoi.lesson.PictureCopies;
import hanoi.mode.HandedIn;
import hanoi.mode.ModeId;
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

/** Takes what the user opens, pastes or drops to where it belongs: a lesson or its pictures to the editor, and all else to be checked. */
final class Opener {
    private final Workspace workspace;
    private final HandedIn handedIn;
    private final LessonDocument lessons;

    Opener(Controls controls, Workspace workspace, LessonDocument lessons, FileDialogs files) {
        handedIn = new HandedIn(workspace);
        this.workspace = workspace;
        this.lessons = lessons;
        List<ModeId> judging = List.of(ModeId.CHECK, ModeId.PROGRAM);
        controls.on(Action.NEXT_FILE, judging, () -> handedIn.openNext(1));
        controls.on(Action.PREVIOUS_FILE, judging, () -> handedIn.openNext(-1));
        controls.on(Action.PROGRAM, ModeId.CHECK, () -> workspace.enter(ModeId.PROGRAM));
        controls.on(Action.PASTE, () -> open(Clipboard.getSystemClipboard()));
        controls.on(Action.OPEN, () -> files.toOpen().ifPresent(file -> open(List.of(file))));
        controls.on(Action.OPEN_FOLDER, () -> files.folder().ifPresent(folder -> open(List.of(folder))));
    }

    /** Opens the contents of the clipboard or of a drag and drop: files if there are any, and otherwise text. */
    void open(Clipboard source) {
        if (source.hasFiles()) {
            open(source.getFiles().stream().map(File::toPath).toList());
        } else if (source.hasString()) {
            handedIn.paste(source.getString());
        } else {
            throw new BadInputException("error.check-mode.clipboard");
        }
    }

    private void open(List<Path> paths) {
        if (lessons.isEditing() && paths.stream().allMatch(PictureCopies::isNamedAsPicture)) {
            lessons.addPictures(paths);
        } else if (paths.size() == 1 && isLesson(paths.get(0))) {
            lessons.open(paths.get(0));
        } else {
            handedIn.open(paths);
        }
    }

    /** In Check, Markdown with headings is likelier to be a student's answer. */
    private boolean isLesson(Path file) {
        return LessonDetector.hasEnding(file)
                || (workspace.mode().id().button() != ModeId.CHECK && LessonDetector.hasSlides(file));
    }
}
