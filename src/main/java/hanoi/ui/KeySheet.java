package hanoi.ui;

import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** The list of keys, laid over the window. */
final class KeySheet extends StackPane {
    private static final int COLUMNS = 3;

    private final Desk desk;

    KeySheet(Desk desk) {
        this.desk = desk;
        setId("key-sheet");
        setVisible(false);
        setOnMouseClicked(event -> setVisible(false));
    }

    /** Fills the sheet as it opens, which keeps it out of the time to the first frame. */
    void toggle() {
        setVisible(!isVisible());
        if (!isVisible()) {
            return;
        }
        GridPane grid = new GridPane();
        Action[] actions = Action.values();
        int rows = (actions.length + COLUMNS - 1) / COLUMNS;
        for (int i = 0; i < actions.length; i++) {
            HBox caps = new HBox();
            caps.getStyleClass().add("caps");
            actions[i].caps().forEach(cap -> caps.getChildren().add(new Label(cap)));
            Label name = new Label();
            name.textProperty().bind(desk.text(actions[i]::name));
            grid.add(caps, i / rows * 2, i % rows);
            grid.add(name, i / rows * 2 + 1, i % rows);
        }
        grid.getStyleClass().add("sheet");
        grid.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getChildren().setAll(grid);
    }
}
