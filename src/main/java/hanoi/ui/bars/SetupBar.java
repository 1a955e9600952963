package hanoi.ui.bars;

import hanoi.mode.CompareMode;
import hanoi.mode.JudgingMode;
import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.solver.Comparison;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.support.Lazy;
import hanoi.support.NumberParser;
import hanoi.text.LargeNumbers;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.EntryField;
import hanoi.ui.controls.SegmentedButtons;
import java.util.List;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;

/** Chooses the puzzle, the number of disks and the solver. */
final class SetupBar extends HBox {
    private final Controls controls;
    private final Workspace workspace;
    private final PuzzleChooser puzzles;
    private final EntryField disks;
    private final Label label;
    private final MenuButton solvers;
    private boolean terse;
    /** What the menu of solvers was last made for. Making it builds each solution, which is too slow for every frame. */
    private List<Object> listed = List.of();

    SetupBar(Controls controls, Workspace workspace) {
        this.controls = controls;
        this.workspace = workspace;
        puzzles = new PuzzleChooser(controls, workspace);
        disks = controls.describe(
                new EntryField(
                        controls,
                        text -> workspace.chooseSizes(workspace.setup().type().sizesOf(NumberParser.parse(text)))),
                Action.DISKS,
                "action.disks");
        disks.setId("disks");
        solvers = controls.describe(new MenuButton(), Action.SOLVER, "setup.solver");
        solvers.setId("solver");
        solvers.setMinWidth(0);

        HBox stepper = new HBox(controls.iconButton(Action.FEWER_DISKS), disks, controls.iconButton(Action.MORE_DISKS));
        stepper.getStyleClass().add("stepper");
        label = controls.label("setup.disks");
        label.setLabelFor(disks);
        getStyleClass().add("group");
        getChildren().addAll(puzzles, label, stepper, solvers);
        for (JudgingMode mode : List.of(workspace.checkMode(), workspace.programMode())) {
            Lazy<TargetMenu> target = new Lazy<>(() -> new TargetMenu(controls, mode));
            controls.onChange(
                    () -> Controls.setShownIn(this, getChildren().size(), target, mode.equals(workspace.mode())));
        }

        controls.on(
                Action.MORE_DISKS,
                () -> workspace.chooseSizes(workspace.puzzle().sizes() + 1));
        controls.on(
                Action.FEWER_DISKS,
                () -> workspace.chooseSizes(workspace.puzzle().sizes() - 1));
        controls.on(Action.DISKS, disks::edit);
        controls.on(
                Action.SOLVER,
                List.of(ModeId.WATCH, ModeId.PREDICT, ModeId.TRY, ModeId.ARRANGE, ModeId.COMPARE),
                () -> {
                    List<MenuItem> items = solvers.getItems();
                    MenuItem chosen = items.stream()
                            .filter(item -> ((RadioMenuItem) item).isSelected())
                            .findFirst()
                            .orElseThrow();
                    SegmentedButtons.after(chosen, items).fire();
                    controls.notice().showInfoIfHidden(solvers.getText(), solvers);
                });
        controls.onChange(this::refresh);
    }

    void setFolded(boolean folded) {
        puzzles.setFolded(folded);
    }

    /** Leaves out the word "Disks" and the solver's number of moves. */
    void setTerse(boolean wanted) {
        terse = wanted;
        Controls.setShown(label, !terse);
        refresh();
    }

    private void refresh() {
        Setup setup = workspace.setup();

        boolean hasSolvers = controls.isAvailable(Action.SOLVER);
        // Moves by hand owe nothing to a solver, so its menu makes way.
        Controls.setShown(
                solvers,
                hasSolvers
                        && !Set.of(ModeId.TRY, ModeId.ARRANGE)
                                .contains(workspace.mode().id()));
        disks.show(Integer.toString(setup.puzzle().disks()));
        List<Object> wanted =
                List.of(setup, controls.messages(), workspace.mode().id(), terse);
        if (hasSolvers && !wanted.equals(listed)) {
            listed = wanted;
            listSolvers(setup);
        }
    }

    private void listSolvers(Setup setup) {
        ToggleGroup group = new ToggleGroup();
        boolean comparing = workspace.mode() instanceof CompareMode;
        solvers.getItems().clear();
        for (Solver solver : setup.solvers()) {
            Setup other = setup.with(solver);
            String name = controls.messages().get("solver." + solver.name());
            RadioMenuItem item = new RadioMenuItem(name + " · "
                    + LargeNumbers.abbreviated((other.equals(workspace.mode().setup()) && solvers.isVisible()
                                    ? workspace.player().timeline()
                                    : other.timeline())
                            .length()));
            item.setId("solver-" + solver.name());
            item.setToggleGroup(group);
            item.setOnAction(event -> controls.update(() -> {
                if (comparing) {
                    workspace.enter(ModeId.WATCH);
                }
                workspace.choose(other);
            }));
            solvers.getItems().add(item);
            if (solver.equals(setup.solver())) {
                item.setSelected(true);
                solvers.setText(terse ? name : item.getText());
            }
        }
        if (Comparison.isPossible(setup)) {
            RadioMenuItem item = new RadioMenuItem(controls.messages().get("solver.compare"));
            item.setId("solver-compare");
            item.setToggleGroup(group);
            item.setOnAction(event -> controls.update(() -> workspace.enter(ModeId.COMPARE)));
            solvers.getItems().add(item);
            if (comparing) {
                item.setSelected(true);
                solvers.setText(item.getText());
            }
        }
    }
}
