package hanoi.ui;

import hanoi.lesson.Lesson;
import hanoi.solver.Catalogue;
import hanoi.solver.Variant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;

/** A button for each core puzzle and a menu of the rest. In a narrow window all of them are in the menu. */
final class PuzzleChoice extends HBox {
    private static final int CORE = 4;
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final Desk desk;
    private final List<Variant> core = Catalogue.variants().subList(0, CORE);
    private final Segments<Variant> buttons;
    private final MenuButton more;
    private final Map<Variant, RadioMenuItem> items = new HashMap<>();
    private boolean folded;

    PuzzleChoice(Controls controls) {
        desk = controls.desk();
        Lesson lesson = desk.lesson();
        buttons = new Segments<>(controls, Action.PUZZLE, core, variant -> "puzzle." + variant.name(), lesson::choose);
        more = controls.describe(new MenuButton(), Action.PUZZLE, "setup.more.tip");
        more.setId("more");
        for (Variant variant : Catalogue.variants()) {
            RadioMenuItem item = new RadioMenuItem();
            item.textProperty().bind(desk.text("puzzle." + variant.name()));
            item.setOnAction(event -> desk.act(() -> lesson.choose(variant)));
            items.put(variant, item);
            more.getItems().add(item);
        }
        more.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        controls.item(new MenuItem(), Action.ARRANGE),
                        controls.item(new MenuItem(), Action.SHUFFLE));
        buttons.getChildren().add(more);
        getChildren().add(buttons);
        controls.on(
                Action.PUZZLE, () -> lesson.choose(Segments.after(lesson.setup().variant(), Catalogue.variants())));
        desk.watch(this::refresh);
    }

    void setFolded(boolean wanted) {
        folded = wanted;
        refresh();
    }

    private void refresh() {
        Variant current = desk.lesson().setup().variant();
        List<Variant> outside = folded ? List.of() : core;
        buttons.offer(outside);
        buttons.show(current);
        items.forEach((variant, item) -> {
            item.setVisible(!outside.contains(variant));
            item.setSelected(variant.equals(current));
        });
        more.setText(desk.words().say(outside.contains(current) ? "setup.more" : "puzzle." + current.name()));
        more.pseudoClassStateChanged(SELECTED, !outside.contains(current));
    }
}
