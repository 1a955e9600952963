package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.lesson.Presentation;
import hanoi.mode.ModeId;
import hanoi.mode.StartupOptions;
import hanoi.picture.draw.Picture;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.ui.canvas.PictureView;
import hanoi.ui.controls.Action;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GivingLessonTest extends WindowFixture {
    private void openLesson(String name, int slide) {
        StartupOptions plain = StartupOptions.of(Setup.of(Catalogue.named("classic"), 3));
        open(new StartupOptions(
                plain.bookmark(),
                plain.workspace(),
                false,
                Optional.empty(),
                Optional.empty(),
                Optional.of(new StartupOptions.LessonStart(name, slide)),
                OptionalInt.empty()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"recursion", "colours"})
    void aClickerAloneGoesToTheEndAndBack(String name) {
        openLesson(name, 0);
        Presentation talk = window.slideShow().presentation().orElseThrow();
        List<String> titles = new ArrayList<>();
        interact(() -> {
            while (!talk.isAtEnd()) {
                titles.add(stage.getTitle());
                send(pressed(KeyCode.PAGE_DOWN));
                window.updates().tick(100);
            }
        });
        int slides = talk.lesson().slides().size();
        assertThat(title()).startsWith("Slide " + slides + " of " + slides + ", ");
        List<String> retraced = new ArrayList<>();
        interact(() -> titles.forEach(each -> {
            send(pressed(KeyCode.PAGE_UP));
            window.updates().tick(100);
            retraced.add(0, stage.getTitle());
        }));
        assertThat(retraced).isEqualTo(titles);
    }

    @Test
    void pausesAreClicksOnlyWhilePresenting() throws IOException {
        openLesson(
                Files.writeString(folder.resolve("a.hanoi.md"), "## A\n\nGuess\n\n. . .\n\nAnswer\n")
                        .toString(),
                0);
        assertThat(board()).contains("Guess", "Answer");
        clickOn("#present-lesson");
        until(() -> read(stage::isFullScreen));
        assertThat(board()).contains("Guess").doesNotContain("Answer");
        keys(KeyCode.PAGE_DOWN);
        assertThat(board()).contains("Guess", "Answer");
        keys(KeyCode.PAGE_DOWN);
        assertThat(textOf("#notice")).isEqualTo("End of the lesson");
    }

    @Test
    void withOneScreenTheNotesAreASecondWindowAndLeaveTheFirst() throws IOException {
        openLesson(
                Files.writeString(folder.resolve("a.hanoi.md"), "## A\n\nWords\n\n> Secret\n")
                        .toString(),
                0);
        assertThat(read(this::typedInMainWindow)).contains("Secret");

        interact(() -> window.controls().perform(Action.PRESENT_IN_WINDOW));
        Stage notes = (Stage) lookup("#presenter").query().getScene().getWindow();
        assertThat(notes.getStyle()).isEqualTo(StageStyle.DECORATED);
        assertThat(stage.isFullScreen()).isFalse();
        assertThat(textOf("#presenter-notes")).isEqualTo("Secret");
        assertThat(read(this::typedInMainWindow)).doesNotContain("Secret");
        assertThat(board()).contains("Words").doesNotContain("Secret");

        interact(() -> notes.fireEvent(new WindowEvent(notes, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(notes.isShowing()).isFalse();
        assertThat(read(this::typedInMainWindow)).contains("Secret");
    }

    private String typedInMainWindow() {
        return stage.getScene().getRoot().lookupAll(".text-input").stream()
                .filter(field ->
                        Stream.iterate(field, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .map(field -> ((TextInputControl) field).getText())
                .collect(Collectors.joining("\n"));
    }

    @Test
    void escapeComesBackFromAQuestion() {
        openLesson("recursion", 3);
        keys(KeyCode.PAGE_DOWN);
        land();
        assertThat(title()).isEqualTo("Slide 4 of 18, Classic, 5 disks, move 15 of 31 – Hanoi");
        assertThat(board()).contains("The leap of faith");
        characters("]");
        assertThat(board()).doesNotContain("The leap of faith");
        keys(KeyCode.ESCAPE);
        assertThat(title()).isEqualTo("Slide 4 of 18, Classic, 5 disks, move 15 of 31 – Hanoi");
    }

    @Test
    void theWindowOpensWhereItWasClosed() {
        open("classic", 3);
        interact(() -> {
            stage.setX(120);
            stage.setY(60);
            stage.close();
        });
        open("classic", 3);
        assertThat(read(() -> List.of(stage.getX(), stage.getY()))).containsExactly(120.0, 60.0);
    }

    @Test
    void thePointerMayRestOnAPanelThatTheNextSlideTakesAway() {
        open("two-colour", 3);
        Node panel = lookup("#panel").query();
        moveTo(panel);
        interact(() -> window.controls().update(() -> workspace.enter(ModeId.COMPARE)));

        // A handler's exception reaches the caller here, where a real event would only log it.
        interact(() -> panel.getOnMouseExited().handle(null));

        assertThat(shows("#side-column")).isFalse();
    }

    @Test
    void thePresenterSeesTheNotesAndTheNextClick() {
        openLesson("recursion", 3);
        Presentation talk = window.slideShow().presentation().orElseThrow();
        interact(() -> window.presenterWindow().showOn(new Rectangle2D(0, 0, 900, 600)));
        Parent notes = lookup("#presenter").query();
        PictureView next = lookup("#presenter-next").query();
        String place = "Slide 4 of " + talk.lesson().slides().size() + " · step %d of " + talk.steps();

        assertThat(textOf("#presenter-place")).isEqualTo(place.formatted(0));
        assertThat(textOf("#presenter-notes"))
                .isNotBlank()
                .contains(talk.slide().notes());
        assertThat(String.join(" ", board())).doesNotContain(talk.slide().notes());
        interact(notes::layout);
        Picture promised = picture("#presenter-next");

        interact(() -> notes.fireEvent(pressed(KeyCode.PAGE_DOWN)));
        land();

        assertThat(textOf("#presenter-place")).isEqualTo(place.formatted(1));
        assertThat(promised.shapes())
                .isEqualTo(read(() -> window.slideShow()
                        .draw(window.controls().appearance(), next.getWidth(), next.getHeight())
                        .shapes()));
    }
}
