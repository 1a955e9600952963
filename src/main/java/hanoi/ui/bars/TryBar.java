package hanoi.ui.bars;

import hanoi.export.AttemptFile;
import hanoi.mode.ModeId;
import hanoi.mode.TryMode;
import hanoi.support.Message;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.dialogs.Saving;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** The bar for Try mode: undo, redo, hint, finish, the first wasted move, restart and save. */
final class TryBar extends HBox {

    TryBar(Controls controls, TryMode mode, Saving saving) {

        Button finish = controls.twoLabelButton(Action.FINISH, mode::isFinishing, "try.resume");
        Button mistake = controls.textButton(Action.MISTAKE);
        mistake.setId("try-mistake");
        mistake.getStyleClass().add("accent");
        mistake.managedProperty().bind(mistake.visibleProperty());
        controls.onChange(() -> mistake.setVisible(mode.hasMistakeToShow()));
        Button undo = controls.button(Action.UNDO);
        Button save = controls.textButton(Action.SAVE);
        getChildren()
                .addAll(
                        undo,
                        controls.textButton(Action.REDO),
                        controls.textButton(Action.HINT),
                        finish,
                        mistake,
                        Controls.spacer(),
                        controls.textButton(Action.RESTART),
                        controls.textButton(Action.FROM_WATCHED),
                        save);

        controls.onChange(() -> undo.setText(controls.messages()
                .get(mode.discarded()
                        .nextToUndo(mode)
                        .map(entry -> Message.of("work.restore", entry.what().form("short")))
                        .orElse(Message.of("button.undo")))));
        controls.on(Action.HINT, ModeId.TRY, mode::hint);
        controls.on(Action.MISTAKE, ModeId.TRY, mode::seekMistake);
        controls.on(Action.FINISH, ModeId.TRY, () -> {
            if (mode.isFinishing()) {
                mode.resume();
            } else {
                mode.finish();
            }
        });
        controls.on(
                Action.SAVE,
                ModeId.TRY,
                () -> saving.askWhere("hanoi-moves.txt", file -> {
                    AttemptFile.write(file, mode.setup(), mode.moves(), controls.messages());
                    mode.noteSaved();
                    controls.notice().showInfo(controls.messages().get("file.saved", file), save);
                }));
    }
}
