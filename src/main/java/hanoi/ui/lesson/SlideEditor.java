package hanoi.ui.lesson;

import hanoi.lesson.LessonDraft;
import hanoi.lesson.Presentation;
import hanoi.picture.draw.Typeface;
import hanoi.text.Messages;
import hanoi.ui.controls.Action;
import hanoi.ui.controls.Controls;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Under the board: the Markdown of the current slide's title, words and notes, its warnings, and how far it has got. */
final class SlideEditor extends HBox {
    private static final double MIN_WIDTH_FOR_LONG_HEADING = 1000;

    private final TextField title = new TextField();

    SlideEditor(Controls controls, LessonDocument document) {
        title.setId("slide-title");
        TextArea words = area("slide-words");
        TextArea notes = area("slide-notes");
        LiveText liveTitle = new LiveText(
                controls,
                document,
                title,
                Typeface.CODE,
                "editor.title",
                (draft, text) -> draft.setTitle(document.slide(), text));
        LiveText liveWords = new LiveText(controls, document, words, Typeface.CODE, "editor.words", (draft, text) -> {
            draft.setWords(document.slide(), text);
            document.presentation().orElseThrow().showTypedWords();
        });
        LiveText liveNotes = new LiveText(
                controls,
                document,
                notes,
                Typeface.CODE,
                "editor.notes",
                (draft, text) -> draft.setNotes(document.slide(), text));
        Label progress = new Label();
        progress.setId("slide-progress");
        progress.setMinWidth(USE_PREF_SIZE);
        Label heading = new Label();
        heading.textProperty()
                .bind(widthProperty()
                        .flatMap(width -> controls.text(
                                width.doubleValue() < MIN_WIDTH_FOR_LONG_HEADING
                                        ? "editor.notes-heading.short"
                                        : "editor.notes-heading")));
        heading.setId("notes-heading");
        heading.setMinWidth(0);
        Button endHere = controls.textButton(Action.END_HERE);
        MenuButton more = new MenuButton();
        more.setId("slide-menu");
        more.setMinWidth(USE_PREF_SIZE);
        more.setPopupSide(Side.TOP);
        more.textProperty().bind(controls.text("editor.slide-menu"));
        for (Action action : List.of(Action.END_LATER, Action.RUN_TO_END, Action.REPLACE_MOMENT)) {
            MenuItem item = controls.menuItem(new MenuItem(), action);
            more.getItems().add(item);
            controls.onChange(() -> item.setDisable(!controls.isAvailable(action)));
        }

        HBox.setHgrow(title, Priority.ALWAYS);
        setId("slide-editor");
        VBox forClass = column(words, title, endHere, more);
        forClass.setId("words-column");
        VBox forTeacher = column(notes, heading, Controls.spacer(), progress);
        forTeacher.getChildren().add(new WarningList(controls, document));
        getChildren().addAll(forClass, forTeacher);
        controls.onChange(() -> document.presentation().ifPresent(talk -> {
            if (!controls.isTicking()) {
                LessonDraft draft = document.draft().orElseThrow();
                liveTitle.show(talk.index(), draft.titleOf(talk.index()));
                liveWords.show(talk.index(), draft.wordsOf(talk.index()));
                liveNotes.show(talk.index(), draft.notesOf(talk.index()));
            }
            progress.setText(progress(talk, controls.messages()));
            Controls.setShown(endHere, talk.slide().start().isPresent());
        }));
    }

    /** Selects the title, so that typing replaces it. */
    void editTitle() {
        // The editor may only be added to the window, and given the new title, once the change is over.
        Platform.runLater(() -> {
            title.requestFocus();
            title.selectAll();
        });
    }

    private static String progress(Presentation talk, Messages messages) {
        int number = talk.index() + 1;
        return talk.isOnScript()
                ? messages.get("presenter.place", number, talk.lesson().slides().size(), talk.step(), talk.steps())
                : messages.get("lesson.resume", number);
    }

    private static TextArea area(String id) {
        TextArea area = new TextArea();
        area.setId(id);
        area.setWrapText(true);
        area.setMinHeight(0);
        VBox.setVgrow(area, Priority.ALWAYS);
        return area;
    }

    private static VBox column(TextArea area, Node... above) {
        HBox row = new HBox(above);
        row.getStyleClass().add("row");
        VBox column = new VBox(row, area);
        column.getStyleClass().add("column");
        setHgrow(column, Priority.ALWAYS);
        return column;
    }
}
