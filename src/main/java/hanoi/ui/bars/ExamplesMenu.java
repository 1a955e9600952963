package hanoi.ui.bars;

import hanoi.mode.HandedIn;
import hanoi.mode.ModeId;
import hanoi.program.ProgramExample;
import hanoi.solver.FaultyProgram;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import javafx.geometry.Side;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The built-in programs to step, and the faulty outputs to check. */
final class ExamplesMenu extends MenuButton {
    ExamplesMenu(Controls controls, ModeId mode, HandedIn handedIn) {
        controls.describe(this, Action.EXAMPLES, "action.examples");
        setId("examples");
        textProperty().bind(controls.text("button.examples"));
        setPopupSide(Side.TOP);
        for (ProgramExample example : ProgramExample.values()) {
            addItem(controls, example.id(), () -> handedIn.show(example));
        }
        getItems().add(new SeparatorMenuItem());
        for (FaultyProgram example : FaultyProgram.values()) {
            addItem(controls, example.id(), () -> handedIn.show(example));
        }
        controls.on(Action.EXAMPLES, mode, this::show);
    }

    private void addItem(Controls controls, String id, Runnable effect) {
        MenuItem item = new MenuItem();
        item.textProperty().bind(controls.text("example." + id));
        item.setOnAction(event -> controls.update(effect));
        getItems().add(item);
    }
}
