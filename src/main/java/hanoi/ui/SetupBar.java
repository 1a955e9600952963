package hanoi.ui;

import hanoi.lesson.Lesson;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.solver.Variant;
import hanoi.text.Magnitudes;
import hanoi.text.TypedNumber;
import hanoi.text.Words;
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
    private final Segments<Variant> puzzles;
    private final NumberField disks;
    private final MenuButton solvers;
    private @Nullable Setup shownSetup;
    private @Nullable Words shownWords;

    SetupBar(Controls controls) {
        desk = controls.desk();
        lesson = desk.lesson();
        puzzles = new Segments<>(
                controls, Action.PUZZLE, Catalogue.variants(), variant -> "puzzle." + variant.name(), lesson::choose);
        disks = controls.describe(
                new NumberField(
                        desk,
                        text -> lesson.chooseSizes(lesson.setup().variant().sizesOf(TypedNumber.parse(text)))),
                Action.DISKS,
                "action.disks");
        disks.setId("disks");
        solvers = controls.describe(new MenuButton(), Action.SOLVER, "setup.solver");
        solvers.setId("solver");

        HBox stepper = new HBox(controls.iconButton(Action.FEWER_DISKS), disks, controls.iconButton(Action.MORE_DISKS));
        stepper.getStyleClass().add("stepper");
        Label label = controls.label("setup.disks");
        label.setLabelFor(disks);
        getStyleClass().add("group");
        getChildren().addAll(puzzles, label, stepper, solvers);

        controls.on(
                Action.PUZZLE, () -> lesson.choose(Segments.after(lesson.setup().variant(), Catalogue.variants())));
        controls.on(Action.MORE_DISKS, () -> lesson.chooseSizes(lesson.puzzle().sizes() + 1));
        controls.on(Action.FEWER_DISKS, () -> lesson.chooseSizes(lesson.puzzle().sizes() - 1));
        controls.on(Action.DISKS, disks::edit);
        controls.on(
                Action.SOLVER,
                () -> lesson.choose(lesson.setup()
                        .with(Segments.after(
                                lesson.setup().solver(),
                                lesson.setup().variant().solvers()))));
        desk.watch(this::refresh);
    }

    private void refresh() {
        Setup setup = lesson.setup();
        puzzles.show(setup.variant());
        if (!setup.equals(shownSetup) || !desk.words().equals(shownWords)) {
            shownSetup = setup;
            shownWords = desk.words();
            disks.show(Integer.toString(setup.puzzle().disks()));
            listSolvers(setup);
        }
    }

    private void listSolvers(Setup setup) {
        ToggleGroup group = new ToggleGroup();
        solvers.getItems().clear();
        for (Solver solver : setup.variant().solvers()) {
            Setup other = setup.with(solver);
            RadioMenuItem item = new RadioMenuItem(desk.words().say("solver." + solver.name()) + " · "
                    + Magnitudes.brief(other.timeline().length()));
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
