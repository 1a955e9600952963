package hanoi.ui.dialogs;

import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.controls.SegmentedButtons;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A form that opens over the window, with a labelled row for each choice.  */
public abstract class FormDialog extends StackPane {
    final Controls controls;
    final GridPane grid = new GridPane();
    private final Action opener;
    private final List<Runnable> rowUpdaters = new ArrayList<>();

    FormDialog(Controls controls, Action opener, String id) {
        this.controls = controls;
        this.opener = opener;
        setId(id);
        getStyleClass().add("overlay");
        setOnMouseClicked(event -> setVisible(!equals(event.getTarget())));
        controls.onChange(() -> {
            if (isVisible()) {
                rowUpdaters.forEach(Runnable::run);
            }
        });
    }

    public final void open() {
        if (getChildren().isEmpty()) {
            build();
        }
        setVisible(true);
        onOpen();
    }

    /** Adds the rows, and ends with {@link #assemble}. */
    abstract void build();

    abstract void onOpen();

    /** Runs {@code updater} after every change while the form is open. */
    final void onChange(Runnable updater) {
        rowUpdaters.add(updater);
    }

    final void assemble(String titleKey, Node body, Node... buttons) {
        HBox buttonRow = new HBox(buttons);
        buttonRow.getStyleClass().add("group");
        Label title = controls.label(titleKey);
        title.getStyleClass().add("heading");
        VBox form = new VBox(title, body, buttonRow);
        VBox.setVgrow(body, Priority.ALWAYS);
        form.getStyleClass().add("form");
        form.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getChildren().add(form);
    }

    /** Adds a row of buttons. Their labels, and the row's own {@code label}, are messages that begin with {@code prefix}. */
    final <T> void addChoiceRow(
            String prefix,
            List<T> choices,
            Function<T, String> id,
            Supplier<T> chosen,
            Consumer<T> choose,
            BooleanSupplier relevant) {
        SegmentedButtons<T> segments =
                new SegmentedButtons<>(controls, opener, choices, each -> prefix + id.apply(each), choose);
        addRow(prefix + "label", new HBox(segments), relevant);
        onChange(() -> segments.select(chosen.get()));
    }

    final TextField field(TextField field, String key) {
        field.setId(key.replace('.', '-'));
        return controls.describe(field, opener, key);
    }

    final void addRow(String key, Node control, BooleanSupplier relevant) {
        Label label = controls.label(key);
        control.getStyleClass().add("entry");
        grid.addRow(grid.getRowCount(), label, control);
        onChange(() -> Stream.of(label, control).forEach(node -> Controls.setShown(node, relevant.getAsBoolean())));
    }
}
