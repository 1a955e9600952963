package hanoi.ui.state;

import hanoi.picture.board.Board;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;

/**
 * A message that floats beside the control that caused it until the user's next action. Unlike a dialog, it needs no
 * answer.
 */
public final class NoticeLabel extends Label {
    private static final double GAP = 8;
    private static final PseudoClass REFUSAL = PseudoClass.getPseudoClass("refusal");

    private @Nullable Node cause;

    public NoticeLabel() {
        setId("notice");
        setWrapText(true);
        setManaged(false);
        setVisible(false);
        setOnMouseClicked(event -> dismiss());
    }

    /** Shows an error next to the node {@code beside}, or under the caption if that is null. */
    public void showError(String reason, @Nullable Node beside) {
        showInfo(reason, beside);
        pseudoClassStateChanged(REFUSAL, true);
    }

    /** Like {@link #showError}, for a message that is not an error. */
    public void showInfo(String message, @Nullable Node beside) {
        cause = beside;
        setText(message);
        setStyle(Fonts.style(message));
        pseudoClassStateChanged(REFUSAL, false);
        setVisible(true);
        if (getParent() != null) {
            getParent().requestLayout();
        }
    }

    /** Shows {@code message} only if {@code control} is hidden, so that the user still sees what a shortcut changed. */
    public void showInfoIfHidden(String message, Node control) {
        if (Stream.iterate(control, Objects::nonNull, Node::getParent).anyMatch(node -> !node.isVisible())) {
            showInfo(message, null);
        }
    }

    public void dismiss() {
        setVisible(false);
    }

    public void placeOver(Bounds board) {
        applyCss();
        double width = Math.min(Math.ceil(prefWidth(-1)), board.getWidth() - 2 * GAP);
        double height = prefHeight(width);
        double x = board.getCenterX();
        double y = board.getMinY() + Board.captionBottom(board.getWidth(), board.getHeight());
        if (cause != null) {
            Bounds at = cause.localToScene(cause.getLayoutBounds());
            x = at.getCenterX();
            y = at.getCenterY() < board.getCenterY() ? at.getMaxY() + GAP : at.getMinY() - GAP - height;
        }
        resizeRelocate(Math.max(GAP, Math.min(x - width / 2, getScene().getWidth() - width - GAP)), y, width, height);
    }
}
