package hanoi.ui.controls;

import hanoi.picture.board.Board;
import hanoi.ui.canvas.Fonts;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;

/** A message that floats beside its cause until the next thing is done. Nothing has to be answered. */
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

    /** Shows {@code reason} beside {@code beside}, or with no such node at the foot of the board. */
    public void showError(String reason, @Nullable Node beside) {
        showInfo(reason, beside);
        pseudoClassStateChanged(REFUSAL, true);
    }

    /** As {@link #showError}, for news that is not bad. */
    public void showInfo(String news, @Nullable Node beside) {
        cause = beside;
        setText(news);
        setStyle(Fonts.style(news));
        pseudoClassStateChanged(REFUSAL, false);
        setVisible(true);
        if (getParent() != null) {
            getParent().requestLayout();
        }
    }

    /** Says what a key has changed, if the control that would show it is out of sight. */
    public void showInfoIfHidden(String news, Node control) {
        if (Stream.iterate(control, Objects::nonNull, Node::getParent).anyMatch(node -> !node.isVisible())) {
            showInfo(news, null);
        }
    }

    public void dismiss() {
        setVisible(false);
    }

    public void placeOver(Bounds board) {
        applyCss();
        double width =
                Math.min(cause == null ? Double.MAX_VALUE : Math.ceil(prefWidth(-1)), board.getWidth() - 2 * GAP);
        // At the foot of the board it takes the place of the rule, and so must hide all of that.
        double height =
                Math.max(prefHeight(width), cause == null ? Board.ruleHeight(board.getWidth(), board.getHeight()) : 0);
        double x = board.getCenterX();
        double y = board.getMaxY() - height;
        if (cause != null) {
            Bounds at = cause.localToScene(cause.getLayoutBounds());
            x = at.getCenterX();
            y = at.getCenterY() < board.getCenterY() ? at.getMaxY() + GAP : at.getMinY() - GAP - height;
        }
        resizeRelocate(Math.max(GAP, Math.min(x - width / 2, getScene().getWidth() - width - GAP)), y, width, height);
    }
}
