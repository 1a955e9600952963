package hanoi.ui.lesson;

import hanoi.lesson.Presentation;
import hanoi.picture.board.SlideWarnings;
import hanoi.text.Messages;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.Fonts;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;

/** Says which lines of the current slide are not shown as they were written. It takes no room while there are none. */
final class WarningList extends ScrollPane {
    private final Label lines = new Label();
    private List<Object> foundFor = List.of();

    WarningList(Controls controls, LessonDocument document) {
        lines.setId("slide-warnings");
        lines.setWrapText(true);
        setContent(lines);
        setFitToWidth(true);
        setMinHeight(0);
        controls.onChange(() -> document.presentation().ifPresent(talk -> show(talk, controls.messages())));
    }

    private void show(Presentation talk, Messages messages) {
        // Finding what does not fit means laying the slide out, which is too slow for every frame.
        List<Object> wanted = List.of(talk.lesson(), talk.index(), messages.language());
        if (!wanted.equals(foundFor)) {
            foundFor = wanted;
            lines.setText(SlideWarnings.of(talk.lesson(), talk.index()).stream()
                    .map(warning -> messages.get("editor.warning", warning.line(), warning.cause()))
                    .collect(Collectors.joining("\n")));
            lines.setStyle(Fonts.style(lines.getText()));
            Controls.setShown(this, !lines.getText().isEmpty());
        }
    }
}
