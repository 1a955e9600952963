package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.support.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** No file is lost, whether it is there already or still being written. */
class SavingTest extends WindowFixture {
    @BeforeEach
    void openClassic() {
        open("classic", 2);
    }

    @Test
    void aRangeAsksBeforeItReplacesPictures() throws IOException {
        Path old = Files.writeString(folder.resolve("hanoi-2.svg"), "mine");
        clickOn("#exports")
                .clickOn("#menu-export")
                .clickOn("#export-kind-svg")
                .clickOn("#export-range-true")
                .clickOn("#export-save");
        assertThat(textOf("#question-text")).contains("hanoi-2.svg");
        keys(KeyCode.ENTER);
        assertThat(old).hasContent("mine");
        assertThat(folder.resolve("hanoi-1.svg")).doesNotExist();
        clickOn("#export-save").clickOn("#answer-replace");
        until(() -> Files.readString(old).contains("<svg"));
    }

    @Test
    void aNameWithoutAnEndingGetsOneAndAsksIfThatIsTaken() throws IOException {
        typedName = "week 3.1";
        clickOn("#mode-try");
        characters("12");
        clickOn("#save");
        assertThat(Files.readString(folder.resolve("week 3.1.txt"))).contains("disk 1");
        clickOn("#save");
        assertThat(textOf("#question-text")).contains("week 3.1.txt");
    }

    @Test
    void closingDuringAnExportAsksAndCanWaitForIt() {
        CountDownLatch written = new CountDownLatch(1);
        interact(() -> window.saving().write(progress -> {
            try {
                written.await();
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
            return Message.of("file.saved", "x");
        }));
        interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        clickOn("#answer-wait");
        assertThat(read(stage::isShowing)).isTrue();
        written.countDown();
        until(() -> !read(stage::isShowing));
    }

    private void askToClose() {
        interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    @Test
    void closingAsksAboutUnsavedMarksAndThenAboutAnAttempt() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve(HANDED_IN)).resolve("one.txt"), "A -> C\n");
        open("classic", 3);
        shortcut(KeyCode.D);
        until(() -> read(() -> workspace.checkMode().classList().hasUnsavedMarks()));
        characters("wac");

        askToClose();
        assertThat(textOf("#question-text")).contains("marks");
        keys(KeyCode.ENTER);
        until(() -> read(() -> !workspace.checkMode().classList().hasUnsavedMarks()));
        assertThat(folder.resolve("marks.csv")).content().contains("one.txt,shortest");

        askToClose();
        assertThat(textOf("#question-text")).contains("attempt");
        keys(KeyCode.ENTER);
        assertThat(folder.resolve("hanoi-moves.txt")).isNotEmptyFile();

        askToClose();
        assertThat(read(stage::isShowing)).isFalse();
    }
}
