package hanoi.ui;

import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.model.TypedNumber;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.text.Magnitudes;
import hanoi.text.Words;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Chooses the puzzle, the number of disks and the solver. */
final class SetupBar extends HBox {
    private final Desk desk;
    private final Lesson lesson;
    private final PuzzleChoice puzzles;
    private final EntryField disks;
    private final MenuButton solvers;
    private @Nullable Setup shownSetup;
    private @Nullable Words shownWords;

    SetupBar(Controls controls) {
        desk = controls.desk();
        lesson = desk.lesson();
        puzzles = new PuzzleChoice(controls);
        disks = controls.describe(
                new EntryField(
                        desk,
                        text -> lesson.chooseSizes(lesson.setup().variant().sizesOf(TypedNumber.parse(text)))),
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

        controls.on(Action.MORE_DISKS, () -> lesson.chooseSizes(lesson.puzzle().sizes() + 1));
        controls.on(Action.FEWER_DISKS, () -> lesson.chooseSizes(lesson.puzzle().sizes() - 1));
        controls.on(Action.DISKS, disks::edit);
        controls.on(Action.SOLVER, List.of(Mode.WATCH, Mode.PREDICT, Mode.TRY), () -> {
            lesson.choose(lesson.setup()
                    .with(Segments.after(lesson.setup().solver(), lesson.setup().solvers())));
            refresh();
            desk.notice().tellIfHidden(solvers.getText(), solvers);
        });
        desk.watch(this::refresh);
    }

    void setFolded(boolean folded) {
        puzzles.setFolded(folded);
    }

    private void refresh() {
        Setup setup = lesson.setup();

        boolean checking = lesson.mode() == Mode.CHECK;
        Controls.offer(solvers, !checking);
        disks.show(Integer.toString(setup.puzzle().disks()));
        if (!checking && (!setup.equals(shownSetup) || !desk.words().equals(shownWords))) {
            shownSetup = setup;
            shownWords = desk.words();
            listSolvers(setup);
        }
    }

    private void listSolvers(Setup setup) {
        ToggleGroup group = new ToggleGroup();
        solvers.getItems().clear();
        for (Solver solver : setup.solvers()) {
            Setup other = setup.with(solver);
            String name = desk.words()
                    .say(
                            other.algorithm().isPresent() || other.isMinimal()
                                    ? "solver." + solver.name()
                                    : "solver.built");
            RadioMenuItem item = new RadioMenuItem(name + " · "
                    + Magnitudes.brief((other.equals(setup) ? lesson.solution() : other.timeline()).length()));
            item.setId("solver-" + solver.name());
            item.setToggleGroup(group);
            item.setOnAction(event -> desk.act(() -> lesson.choose(other)));
            solvers.getItems().add(item);
            if (solver.equals(setup.solver())) {
                item.setSelected(true);
                solvers.setText(item.getText());
            }
        }
    }
}
