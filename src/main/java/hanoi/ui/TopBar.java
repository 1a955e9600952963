package hanoi.ui;

import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.model.Peg;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;

/** The setup on the left; the mode and the window's own buttons on the right. */
final class TopBar extends HBox {
    /** Narrower than this many times the font size, the puzzles fold into their menu. */
    private static final double ROOMY = 90;

    private final SetupBar setup;
    private final MainMenu menu;

    TopBar(Controls controls, SidePanel side) {
        Desk desk = controls.desk();
        Lesson lesson = desk.lesson();
        setup = new SetupBar(controls);
        menu = new MainMenu(controls, side);
        Segments<Mode> modes =
                new Segments<>(controls, Action.MODE, Mode.OFFERED, mode -> "mode." + mode.id(), lesson::enter);
        Button toggleSide = controls.iconButton(Action.SIDE);
        toggleSide.setId("toggle-side");
        MenuButton export = controls.iconMenu(new MenuButton(), Action.EXPORT, "exports");
        Stream.of(Action.EXPORT, Action.COPY_PICTURE, Action.COPY_COMMAND)
                .forEach(action -> export.getItems().add(controls.item(new MenuItem(), action)));
        setId("top");
        getStyleClass().add("bar");

        getChildren()
                .addAll(setup, Controls.spring(), modes, toggleSide, export, controls.iconButton(Action.PRESENT), menu);

        controls.on(Action.MODE, () -> lesson.enter(Segments.after(lesson.mode(), Mode.OFFERED)));
        Map.of(Action.PEG_A, Peg.A, Action.PEG_B, Peg.B, Action.PEG_C, Peg.C)
                .forEach((action, peg) -> controls.on(
                        action,
                        List.of(Mode.PREDICT, Mode.TRY, Mode.ARRANGE),
                        () -> lesson.hand().touch(peg)));
        widthProperty().addListener(width -> fit());
        menu.fontProperty().addListener(font -> fit());
        desk.watch(() -> modes.show(lesson.mode()));
    }

    private void fit() {
        setup.setFolded(getWidth() < ROOMY * menu.getFont().getSize());
    }
}
