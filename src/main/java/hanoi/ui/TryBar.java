package hanoi.ui;

import hanoi.export.AttemptFile;
import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** What helps with solving by hand. */
final class TryBar extends HBox {
    private final Desk desk;
    private final Lesson lesson;

    TryBar(Controls controls) {
        desk = controls.desk();
        lesson = desk.lesson();
        Button finish = controls.twoWayButton(
                Action.FINISH,
                () -> lesson.mode() == Mode.TRY && lesson.attempt().isFinishing(),
                "try.resume");
        Button save = controls.textButton(Action.SAVE);
        getChildren()
                .addAll(
                        controls.textButton(Action.UNDO),
                        controls.textButton(Action.REDO),
                        controls.textButton(Action.HINT),
                        finish,
                        Controls.spring(),
                        controls.textButton(Action.AFRESH),
                        controls.textButton(Action.FROM_WATCHED),
                        save);

        controls.on(Action.UNDO, Mode.TRY, () -> desk.player().back());
        controls.on(Action.REDO, Mode.TRY, () -> desk.player().forward());
        controls.on(Action.HINT, Mode.TRY, () -> lesson.attempt().hint());
        controls.on(Action.FINISH, Mode.TRY, () -> {
            if (lesson.attempt().isFinishing()) {
                lesson.attempt().resume();
            } else {
                lesson.attempt().finish();
            }
        });
        controls.on(Action.AFRESH, Mode.TRY, lesson::tryAfresh);
        controls.on(Action.FROM_WATCHED, lesson::tryFromWatched);
        controls.on(
                Action.SAVE,
                Mode.TRY,
                () -> desk.files().toSave(save, "hanoi-moves.txt").ifPresent(file -> {
                    AttemptFile.write(
                            file, lesson.attempt().task(), lesson.attempt().moves(), desk.words());
                    desk.notice().tell(desk.words().say("file.saved", file), save);
                }));
    }
}
