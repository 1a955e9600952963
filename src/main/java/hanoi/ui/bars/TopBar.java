package hanoi.ui.bars;

import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import hanoi.ui.state.Settings;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;

/** The bar above the board: puzzle, disks and solver on the left; modes and the window's buttons on the right. */
public final class TopBar extends HBox {
    /** When the bar is narrower than this many times the font size, the puzzle buttons move into their menu. */
    private static final double MIN_UNFOLDED_WIDTH = 90;

    private final SetupBar setupBar;
    private final MainMenu menu;

    public TopBar(Controls controls, Workspace workspace, Settings settings) {
        setupBar = new SetupBar(controls, workspace);
        menu = new MainMenu(controls, workspace, settings);
        SegmentedButtons<ModeId> modes = new SegmentedButtons<>(
                controls, Action.MODE, ModeId.OFFERED, mode -> "mode." + mode.id(), workspace::enter);
        Button toggleSide = controls.iconButton(Action.SIDE_PANEL);
        toggleSide.setId("toggle-side");
        MenuButton export = controls.iconMenu(new MenuButton(), Action.EXPORT, "exports");
        Stream.of(Action.EXPORT, Action.COPY_PICTURE, Action.COPY_COMMAND)
                .forEach(action -> export.getItems().add(controls.menuItem(new MenuItem(), action)));
        Button present = controls.iconButton(Action.PRESENT);
        setId("top");
        getStyleClass().add("bar");

        getChildren().addAll(setupBar, Controls.spacer(), modes, toggleSide, export, present, menu);

        // The menu can open the side panel too.
        Runnable showToggleSide = () ->
                Controls.setShown(toggleSide, controls.isAvailable(Action.SIDE_PANEL) && !Controls.isNarrow(this));
        widthProperty().addListener(width -> showToggleSide.run());
        widthProperty().addListener(width -> foldIfNarrow());
        menu.fontProperty().addListener(font -> foldIfNarrow());
        controls.onChange(() -> {
            modes.select(workspace.mode().id().button());
            // An open lesson has a Present button in its own bar.
            Controls.setShown(present, !controls.isAvailable(Action.CLOSE_LESSON));
            showToggleSide.run();
        });
    }

    private void foldIfNarrow() {
        double width = getWidth() / menu.getFont().getSize();
        setupBar.setFolded(width < MIN_UNFOLDED_WIDTH);
        setupBar.setTerse(Controls.isNarrow(this));
    }
}
