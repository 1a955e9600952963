package hanoi.ui;

import hanoi.mode.ModeId;
import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.support.Message;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.dialogs.QuestionDialog;

/** Asks before the window closes on an attempt or on a class's marks. After Save it stays open, to show that that worked. */
record UnsavedWork(Controls controls, Workspace workspace, QuestionDialog question) {
    /** Runs {@code close} once nothing is unsaved, or the user has given it up. */
    void afterAsking(Runnable close) {
        Runnable afterMarks = () ->
                askIf(workspace.tryMode().hasUnsavedMoves(), "question.unsaved.attempt", this::saveAttempt, close);
        askIf(
                workspace.checkMode().classList().hasUnsavedMarks(),
                "question.unsaved.marks",
                this::saveMarks,
                afterMarks);
    }

    private void askIf(boolean isUnsaved, String key, Runnable save, Runnable next) {
        if (isUnsaved) {
            question.ask(
                    Message.of(key),
                    new QuestionDialog.Answer("save", save),
                    new QuestionDialog.Answer("discard", next));
        } else {
            next.run();
        }
    }

    private void saveAttempt() {
        controls.update(() -> workspace.enter(ModeId.TRY));
        controls.perform(Action.SAVE);
    }

    private void saveMarks() {
        controls.update(() -> {
            workspace.enter(ModeId.CHECK);
            workspace.panels().choose(PanelId.FILES);
        });
        controls.perform(Action.SAVE_MARKS);
    }
}
