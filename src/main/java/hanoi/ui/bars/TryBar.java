package hanoi.ui.bars;

import hanoi.export.AttemptFile;
import hanoi.mode.ModeId;
import hanoi.mode.TryMode;
import hanoi.mode.Workspace;
import hanoi.support.Message;
import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** The bar for Try mode: undo, redo, hint, finish, the first wasted move, restart and save. */
final class TryBar extends HBox {
    private final WindowState state;
    private final Workspace workspace;

    TryBar(Controls controls) {
        state = controls.state();
        workspace = state.workspace();
        Button finish =
                controls.twoLabelButton(Action.FINISH, () -> workspace.tryMode().isFinishing(), "try.resume");
        Button mistake = controls.textButton(Action.MISTAKE);
        mistake.setId("try-mistake");
        mistake.getStyleClass().add("accent");
        mistake.managedProperty().bind(mistake.visibleProperty());
        state.onChange(() -> mistake.setVisible(workspace.tryMode().hasMistakeToShow()));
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

        controls.on(
                Action.UNDO,
                () -> hasUndoKeys(
                        workspace.discarded().nextToUndo(workspace.mode()).isPresent()),
                () -> workspace.discarded().undo(workspace.mode()));
        controls.on(
                Action.REDO,
                () -> hasUndoKeys(workspace.discarded().canRedo()),
                () -> workspace.discarded().redo(workspace.mode()));
        state.onChange(() -> undo.setText(state.messages()
                .get(workspace
                        .discarded()
                        .nextToUndo(workspace.mode())
                        .map(entry -> Message.of("work.restore", entry.what().form("short")))
                        .orElse(Message.of("button.undo")))));
        controls.on(Action.HINT, ModeId.TRY, () -> workspace.tryMode().hint());
        controls.on(Action.MISTAKE, ModeId.TRY, () -> workspace.tryMode().seekMistake());
        controls.on(Action.FINISH, ModeId.TRY, () -> {
            if (workspace.tryMode().isFinishing()) {
                workspace.tryMode().resume();
            } else {
                workspace.tryMode().finish();
            }
        });
        controls.on(Action.RESTART, ModeId.TRY, () -> workspace.startAttempt(false));
        controls.on(Action.FROM_WATCHED, () -> workspace.startAttempt(true));
        controls.on(
                Action.SAVE,
                ModeId.TRY,
                () -> state.saving().askWhere("hanoi-moves.txt", file -> {
                    AttemptFile.write(
                            file,
                            workspace.tryMode().setup(),
                            workspace.tryMode().moves(),
                            state.messages());
                    state.notice().showInfo(state.messages().get("file.saved", file), save);
                }));
    }

    /** Outside an attempt, the keys belong to the edits of an open lesson, unless a text is being checked. */
    private boolean hasUndoKeys(boolean hasWork) {
        return workspace.mode() instanceof TryMode
                || (hasWork
                        && (state.presentation().isEmpty() || workspace.mode().hasOwnPanels()));
    }
}
