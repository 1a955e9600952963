package hanoi.ui.lesson;

import hanoi.lesson.Slide;
import hanoi.picture.board.SlideThumbnail;
import hanoi.solver.listing.Notation;
import hanoi.ui.canvas.CanvasRenderer;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.Fonts;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One slide in the list. A click goes to it, and dragging it onto another moves it there. */
final class SlideCell extends ListCell<Slide> {
    private static final PseudoClass DROP_ABOVE = PseudoClass.getPseudoClass("drop-above");
    private static final PseudoClass DROP_BELOW = PseudoClass.getPseudoClass("drop-below");

    /** The size of the small board, in multiples of the font size. */
    private static final double WIDTH = 8.8;

    private static final double HEIGHT = 3.7;

    private final Supplier<Notation> notation;
    private final LessonDocument document;
    private final Controls controls;
    private final Canvas board = new Canvas();
    private final Label name = new Label();
    private final VBox card = new VBox(board, name);

    SlideCell(Controls controls, LessonDocument document, Supplier<Notation> notation, SlideActions actions) {
        this.notation = notation;
        this.document = document;
        this.controls = controls;
        card.getStyleClass().add("card");
        setPrefWidth(0);
        fontProperty().addListener(font -> draw());
        // As a filter, so that the list neither selects by itself nor takes the focus.
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            event.consume();
            if (!isEmpty()) {
                getScene().getRoot().requestFocus();
                controls.update(() -> document.presentation().orElseThrow().goTo(getIndex(), 0));
            }
        });
        setOnDragDetected(event -> {
            if (!isEmpty()) {
                startFullDrag();
            }
        });
        // The slide being dragged is the current one, because pressing it went there.
        setOnMouseDragEntered(event -> markDrop(isEmpty() ? 0 : getIndex() - current()));
        setOnMouseDragExited(event -> markDrop(0));
        setOnMouseDragReleased(event -> controls.update(() ->
                actions.move(current(), isEmpty() ? getListView().getItems().size() - 1 : getIndex())));
    }

    @Override
    protected void updateItem(@Nullable Slide slide, boolean empty) {
        super.updateItem(slide, empty);
        setGraphic(empty ? null : card);
        draw();
    }

    @Override
    public void updateIndex(int index) {
        super.updateIndex(index);
        showName();
    }

    private int current() {
        return document.presentation().orElseThrow().index();
    }

    private void markDrop(int direction) {
        pseudoClassStateChanged(DROP_ABOVE, direction < 0);
        pseudoClassStateChanged(DROP_BELOW, direction > 0);
    }

    private void showName() {
        name.setText(
                getItem() == null ? "" : (getIndex() + 1) + "  " + getItem().title());
        name.setStyle(Fonts.style(name.getText()));
        setAccessibleText(name.getText());
    }

    private void draw() {
        showName();
        if (getItem() == null) {
            return;
        }
        double em = getFont().getSize();
        board.setWidth(WIDTH * em);
        board.setHeight(HEIGHT * em);
        board.getGraphicsContext2D().clearRect(0, 0, board.getWidth(), board.getHeight());
        CanvasRenderer renderer = new CanvasRenderer(board.getGraphicsContext2D());
        SlideThumbnail.draw(getItem(), notation.get(), controls.appearance(), board.getWidth(), board.getHeight())
                .shapes()
                .forEach(shape -> shape.render(renderer));
    }
}
