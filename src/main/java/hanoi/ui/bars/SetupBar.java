package hanoi.ui.bars;

import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.support.NumberParser;
import hanoi.text.LargeNumbers;
import hanoi.text.Messages;
import hanoi.ui.WindowState;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.EntryField;
import hanoi.ui.controls.SegmentedButtons;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Chooses the puzzle, the number of disks and the solver. */
final class SetupBar extends HBox {
    private final Controls controls;
    private final WindowState state;
    private final Workspace workspace;
    private final PuzzleChooser puzzles;
    private final EntryField disks;
    private final MenuButton solvers;
    private @Nullable Setup shownSetup;
    private @Nullable Messages shownMessages;

    SetupBar(Controls controls) {
        this.controls = controls;
        state = controls.state();
        workspace = state.workspace();
        puzzles = new PuzzleChooser(controls);
        disks = controls.describe(
                new EntryField(
                        state,
                        text -> workspace.chooseSizes(workspace.setup().type().sizesOf(NumberParser.parse(text)))),
                Action.DISKS,
                "action.disks");
        disks.setId("disks");
        solvers = controls.describe(new MenuButton(), Action.SOLVER, "setup.solver");
        solvers.setId("solver");
        solvers.setMinWidth(0);

        HBox stepper = new HBox(controls.iconButton(Action.FEWER_DISKS), disks, controls.iconButton(Action.MORE_DISKS));
        stepper.getStyleClass().add("stepper");
        Label label = controls.label("setup.disks");
        label.setLabelFor(disks);
        getStyleClass().add("group");
        getChildren().addAll(puzzles, label, stepper, solvers);

        controls.on(
                Action.MORE_DISKS,
                () -> workspace.chooseSizes(workspace.puzzle().sizes() + 1));
        controls.on(
                Action.FEWER_DISKS,
                () -> workspace.chooseSizes(workspace.puzzle().sizes() - 1));
        controls.on(Action.DISKS, disks::edit);
        controls.on(Action.SOLVER, List.of(ModeId.WATCH, ModeId.PREDICT, ModeId.TRY, ModeId.ARRANGE), () -> {
            workspace.choose(workspace
                    .setup()
                    .with(SegmentedButtons.after(
                            workspace.setup().solver(), workspace.setup().solvers())));
            refresh();
            state.notice().showInfoIfHidden(solvers.getText(), solvers);
        });
        state.onChange(this::refresh);
    }

    void setFolded(boolean folded) {
        puzzles.setFolded(folded);
    }

    private void refresh() {
        Setup setup = workspace.setup();

        boolean hasSolvers = controls.isAvailable(Action.SOLVER);
        Controls.setShown(solvers, hasSolvers);
        disks.show(Integer.toString(setup.puzzle().disks()));
        if (hasSolvers && (!setup.equals(shownSetup) || !state.messages().equals(shownMessages))) {
            shownSetup = setup;
            shownMessages = state.messages();
            listSolvers(setup);
        }
    }

    private void listSolvers(Setup setup) {
        ToggleGroup group = new ToggleGroup();
        solvers.getItems().clear();
        for (Solver solver : setup.solvers()) {
            Setup other = setup.with(solver);
            String name = state.messages()
                    .get(
                            other.algorithm().isPresent() || other.isMinimal()
                                    ? "solver." + solver.name()
                                    : "solver.built");
            RadioMenuItem item = new RadioMenuItem(name + " · "
                    + LargeNumbers.abbreviated((other.equals(setup)
                                    ? workspace.watchMode().player().timeline()
                                    : other.timeline())
                            .length()));
            item.setId("solver-" + solver.name());
            item.setToggleGroup(group);
            item.setOnAction(event -> state.update(() -> workspace.choose(other)));
            solvers.getItems().add(item);
            if (solver.equals(setup.solver())) {
                item.setSelected(true);
                solvers.setText(item.getText());
            }
        }
    }
}
