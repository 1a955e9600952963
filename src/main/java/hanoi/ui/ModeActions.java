package hanoi.ui;

import hanoi.mode.DiscardedWork;
import hanoi.mode.ModeId;
import hanoi.mode.PredictMode;
import hanoi.mode.Workspace;
import hanoi.model.Peg;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import hanoi.ui.state.SlideShow;
import java.util.List;
import java.util.Random;

/** The actions that lead from one mode to another, Undo among them. What stays within a mode belongs to its bar. */
final class ModeActions {
    private final Controls controls;
    private final Workspace workspace;
    private final SlideShow slideShow;
    private DiscardedWork seen;
    private int seenCount;

    ModeActions(Controls controls, Workspace workspace, SlideShow slideShow, Random random) {
        this.controls = controls;
        this.workspace = workspace;
        this.slideShow = slideShow;
        seen = workspace.discarded();
        controls.on(
                Action.MODE,
                () -> workspace.enter(
                        SegmentedButtons.after(workspace.mode().id().button(), ModeId.OFFERED)));
        for (Peg peg : Peg.firstPegs(Action.PEGS.size())) {
            controls.on(
                    Action.PEGS.get(peg.index()),
                    List.of(ModeId.PREDICT, ModeId.TRY, ModeId.ARRANGE),
                    () -> workspace.dragState().grabOrDrop(peg));
        }
        for (Action answer : Action.ANSWERS) {
            controls.on(
                    answer,
                    ModeId.PREDICT,
                    () -> ((PredictMode) workspace.mode()).answer(Action.ANSWERS.indexOf(answer)));
        }
        controls.on(Action.ARRANGE, () -> workspace.enter(ModeId.ARRANGE));
        controls.on(Action.ARRANGE, ModeId.ARRANGE, workspace::finishArranging);
        controls.on(Action.SHUFFLE, () -> {
            workspace.enter(ModeId.ARRANGE);
            workspace.arrangeMode().shuffle(random);
            workspace.finishArranging();
        });
        controls.on(Action.RESTART, ModeId.TRY, () -> workspace.startAttempt(false));
        controls.on(Action.FROM_WATCHED, () -> workspace.startAttempt(true));
        controls.on(
                Action.UNDO,
                () -> hasUndoKeys(
                        workspace.discarded().nextToUndo(workspace.mode()).isPresent()),
                () -> workspace.discarded().undo(workspace.mode()));
        controls.on(
                Action.REDO,
                () -> hasUndoKeys(workspace.discarded().canRedo()),
                () -> workspace.discarded().redo(workspace.mode()));
    }

    /** Outside an attempt, the keys belong to the edits of an open lesson, unless a text is being checked. */
    private boolean hasUndoKeys(boolean hasWork) {
        ModeId mode = workspace.mode().id();
        return mode == ModeId.TRY || (hasWork && (slideShow.presentation().isEmpty() || mode.button() == ModeId.CHECK));
    }

    /** Speaks if work has just been replaced, but not by a move by hand or by a slide, since neither is an accident. */
    void sayHowToUndo() {
        DiscardedWork discarded = workspace.discarded();
        if (discarded.equals(seen)
                && discarded.count() > seenCount
                && slideShow.presentation().isEmpty()) {
            discarded
                    .latest()
                    .filter(entry -> entry.replacingMove() == 0)
                    .ifPresent(entry -> controls.notice()
                            .showInfo(
                                    controls.messages()
                                            .get(
                                                    "work.kept",
                                                    Action.UNDO.keyLabels().get(0),
                                                    entry.what()),
                                    null));
        }
        seen = discarded;
        seenCount = discarded.count();
    }
}
