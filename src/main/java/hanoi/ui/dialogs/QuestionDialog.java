package hanoi.ui.dialogs;

import hanoi.support.Message;
import hanoi.ui.controls.Controls;
import hanoi.ui.state.Fonts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * Asks a question over the window, before something is lost. Cancel is always the last answer, and Esc chooses it.
 *
 * <pre>{@code
 * question.ask(Message.of("question.replace", name), new Answer("replace", () -> write(file)));
 * }</pre>
 */
public final class QuestionDialog extends StackPane {
    /** A button, labelled with the message {@code answer.ID}, and what it does. */
    public record Answer(String id, Runnable effect) {}

    private final Controls controls;
    private List<Button> buttons = List.of();

    public QuestionDialog(Controls controls) {
        this.controls = controls;
        setId("question");
        getStyleClass().add("overlay");
        setVisible(false);
    }

    /** The first answer has the focus, so it should be the one that Enter may safely choose. */
    public void ask(Message question, Answer... answers) {
        Label text = new Label(controls.messages().get(question));
        text.setId("question-text");
        text.setWrapText(true);
        text.setStyle(Fonts.style(text.getText()));
        buttons = Stream.concat(Stream.of(answers), Stream.of(new Answer("cancel", () -> {})))
                .map(this::button)
                .toList();
        buttons.get(0).getStyleClass().add("accent");
        HBox row = new HBox(buttons.toArray(Button[]::new));
        row.getStyleClass().add("group");
        VBox card = new VBox(text, row);
        card.getStyleClass().add("card");
        card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getChildren().setAll(card);
        setVisible(true);
        buttons.get(0).requestFocus();
    }

    /** Runs {@code write} at once if none of the {@code files} exists, and otherwise only if the user agrees. */
    public void askBeforeReplacing(List<Path> files, Runnable write) {
        List<Path> existing = files.stream().filter(Files::exists).toList();
        if (existing.isEmpty()) {
            write.run();
            return;
        }
        Path first = existing.get(0).getFileName();
        ask(
                existing.size() == 1
                        ? Message.of("question.replace", first)
                        : Message.of("question.replace.many", existing.size(), first),
                new Answer("replace", write));
        focus(buttons.size() - 1);
    }

    /** Takes every key while the question is open, so that none reaches the window behind it. */
    public void filter(KeyEvent event) {
        event.consume();
        if (event.getEventType() != KeyEvent.KEY_PRESSED) {
            return;
        }
        int focused = Math.max(0, buttons.indexOf(getScene().getFocusOwner()));
        switch (event.getCode()) {
            case ESCAPE -> buttons.get(buttons.size() - 1).fire();
            case ENTER, SPACE -> buttons.get(focused).fire();
            case TAB -> focus(focused + (event.isShiftDown() ? -1 : 1));
            case LEFT -> focus(focused - 1);
            case RIGHT -> focus(focused + 1);
            default -> {}
        }
    }

    private void focus(int index) {
        buttons.get(Math.floorMod(index, buttons.size())).requestFocus();
    }

    private Button button(Answer answer) {
        Button button = new Button(controls.messages().get("answer." + answer.id()));
        button.setId("answer-" + answer.id());
        button.setOnAction(event -> {
            getParent().requestFocus();
            setVisible(false);
            controls.update(answer.effect());
        });
        return button;
    }
}
