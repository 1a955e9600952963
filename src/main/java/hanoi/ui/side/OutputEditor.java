package hanoi.ui.side;

import hanoi.check.Report;
import hanoi.mode.CheckMode;
import hanoi.mode.checking.DisplayedText;
import hanoi.picture.draw.Typeface;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.Fonts;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * An editor for the text being checked, which is checked again after every change. For a long text, it holds only the
 * lines around the current one.
 */
public final class OutputEditor extends TextArea {
    /** How many lines to load on each side. A text area lays out all its lines, and is slow past a few thousand. */
    private static final int LINES_EACH_SIDE = 500;

    private static final double MARGIN = 13;

    private final Controls controls;
    private DisplayedText.@Nullable Excerpt excerpt;

    private final CheckMode mode;

    /** Shows the caret's line number, because verdicts refer to line numbers and a text area does not show them. */
    private final Label caretLine = new Label();

    OutputEditor(Controls controls, CheckMode mode) {
        this.controls = controls;
        this.mode = mode;
        controls.describe(this, Action.EDIT, "action.edit");
        setId("editor");
        setMinSize(0, 0);
        setPrefRowCount(9);
        VBox.setMargin(this, new Insets(0, MARGIN, 0, MARGIN));
        VBox.setVgrow(this, Priority.ALWAYS);
        caretLine.setId("caret");
        caretPositionProperty().addListener(property -> showCaretLine());
        textProperty().addListener((property, old, text) -> {
            setStyle("-fx-font-family: '" + Fonts.family(Typeface.CODE, text) + "';");
            DisplayedText.Excerpt part = excerpt;
            if (part != null) {
                controls.update(() -> mode.edit(part.replacedBy(text)));
            }
        });
    }

    /** Adds the editor to the bottom of {@code column} while the text is being edited. */
    void showIn(Pane column, boolean editing) {
        Controls.setShownIn(column, column.getChildren().size(), this, editing);
        Controls.setShownIn(column, column.getChildren().size(), caretLine, editing);
        if (!editing) {
            excerpt = null;
        } else if (excerpt == null) {

            int line = mode.mistakeHere().map(Report.Mistake::line).orElse(mode.currentLine());
            DisplayedText.Excerpt part = mode.text().around(line, LINES_EACH_SIDE);
            setText(part.text());
            excerpt = part;
            requestFocus();
            positionCaret(mode.text().start(line) - part.start());
        }
        showCaretLine();
    }

    private void showCaretLine() {
        if (excerpt != null) {
            long breaks = getText()
                    .chars()
                    .limit(getCaretPosition())
                    .filter(letter -> letter == '\n')
                    .count();
            caretLine.setText(
                    controls.messages().get("check-mode.caret", String.valueOf(excerpt.firstLine() + breaks)));
        }
    }
}
