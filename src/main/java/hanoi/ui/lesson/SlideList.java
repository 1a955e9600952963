package hanoi.ui.lesson;

import hanoi.lesson.Presentation;
import hanoi.lesson.Slide;
import hanoi.solver.listing.Notation;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The slides, each with a small board, above the buttons that add, move and delete one. Only those in view are drawn. */
final class SlideList extends VBox {
    private static final double DRAG_SCROLL = 14;

    private final Supplier<Notation> notation;
    private final LessonDocument document;
    private final Controls controls;
    private final ListView<Slide> slides = new ListView<>();
    private List<Object> drawnWith = List.of();
    private int shownIndex = -1;

    SlideList(Controls controls, LessonDocument document, Supplier<Notation> notation, SlideActions actions) {
        this.notation = notation;
        this.document = document;
        this.controls = controls;
        Label hint = controls.label("editor.empty");
        hint.setMinWidth(0);
        hint.setWrapText(true);
        slides.setId("slides");
        slides.setPlaceholder(hint);
        slides.setFocusTraversable(false);
        slides.setCellFactory(view -> new SlideCell(controls, document, notation, actions));
        slides.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
            if (event.getY() < 0 || event.getY() > slides.getHeight()) {
                flow().ifPresent(flow -> flow.scrollPixels(Math.signum(event.getY()) * DRAG_SCROLL));
            }
        });
        setVgrow(slides, Priority.ALWAYS);
        HBox buttons = new HBox();
        buttons.getStyleClass().add("buttons");
        for (Action action : List.of(Action.ADD_WORDS, Action.SLIDE_UP, Action.SLIDE_DOWN, Action.DELETE_SLIDE)) {
            Button button = controls.iconButton(action);
            buttons.getChildren().add(button);
            controls.onChange(() -> button.setOpacity(controls.isAvailable(action) ? 1 : 0.3));
        }
        setId("slide-list");
        getChildren().addAll(slides, buttons);
        controls.onChange(this::refresh);
    }

    private void refresh() {
        if (controls.isTicking()) {
            return;
        }
        List<Slide> wanted =
                document.presentation().map(talk -> talk.lesson().slides()).orElse(List.of());
        List<Slide> items = slides.getItems();
        // Replacing the whole list would lose the place that it is scrolled to.
        items.subList(Math.min(items.size(), wanted.size()), items.size()).clear();
        for (int i = 0; i < items.size(); i++) {
            if (!items.get(i).equals(wanted.get(i))) {
                items.set(i, wanted.get(i));
            }
        }
        items.addAll(wanted.subList(items.size(), wanted.size()));

        List<Object> looks = List.of(controls.appearance().palette(), notation.get());
        if (!looks.equals(drawnWith)) {
            drawnWith = looks;
            slides.refresh();
        }
        int index = document.presentation().map(Presentation::index).orElse(-1);
        slides.getSelectionModel().select(index);
        if (index != shownIndex && index >= 0) {
            flow().ifPresentOrElse(
                            flow -> {
                                slides.layout();
                                flow.scrollTo(index);
                            },
                            () -> slides.scrollTo(index));
        }
        shownIndex = index;
    }

    /** Unlike the list itself, this scrolls no further than it must. It exists once the list has been shown. */
    private Optional<VirtualFlow<?>> flow() {
        return slides.lookup(".virtual-flow") instanceof VirtualFlow<?> flow ? Optional.of(flow) : Optional.empty();
    }
}
