package hanoi.ui;

import hanoi.check.Report;
import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.lesson.Review;
import hanoi.lesson.ShownText;
import hanoi.picture.Face;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Edits the text being checked, which is checked again at each change. Of a long text it holds only the part in view. */
final class Editor extends TextArea {
    /** A text area lays out all of its lines, and grows slow past a few thousand. */
    private static final int REACH = 500;

    private static final double MARGIN = 13;

    private final Desk desk;
    private ShownText.@Nullable Excerpt excerpt;

    private final Pane column;

    /** Verdicts speak of lines by their numbers, which a text area does not show. */
    private final Label caretLine = new Label();

    /** It adds itself at the foot of {@code column} while the text is being edited. */
    Editor(Controls controls, Pane column) {
        this.column = column;
        desk = controls.desk();
        controls.describe(this, Action.EDIT, "action.edit");
        setId("editor");
        setMinSize(0, 0);
        setPrefRowCount(9);
        VBox.setMargin(this, new Insets(0, MARGIN, 0, MARGIN));
        caretLine.setId("caret");
        caretPositionProperty().addListener(property -> nameLine());
        textProperty().addListener((property, old, text) -> {
            setStyle("-fx-font-family: '" + Fonts.family(Face.CODE, text) + "';");
            ShownText.Excerpt part = excerpt;
            if (part != null) {
                desk.act(() -> desk.lesson().review().edit(part.replacedBy(text)));
            }
        });
        desk.watch(this::refresh);
    }

    private void refresh() {
        Lesson lesson = desk.lesson();
        boolean editing = lesson.mode() == Mode.CHECK && lesson.review().isEditing();
        Controls.offerIn(column, column.getChildren().size(), this, editing);
        Controls.offerIn(column, column.getChildren().size(), caretLine, editing);
        if (!editing) {
            excerpt = null;
        } else if (excerpt == null) {
            Review review = lesson.review();
            int line = review.mistakeHere().map(Report.Mistake::line).orElse(review.currentLine());
            ShownText.Excerpt part = review.shown().around(line, REACH);
            setText(part.text());
            excerpt = part;
            requestFocus();
            positionCaret(review.shown().start(line) - part.start());
        }
        nameLine();
    }

    private void nameLine() {
        if (excerpt != null) {
            long breaks = getText()
                    .chars()
                    .limit(getCaretPosition())
                    .filter(letter -> letter == '\n')
                    .count();
            caretLine.setText(desk.words().say("review.caret", String.valueOf(excerpt.firstLine() + breaks)));
        }
    }
}
