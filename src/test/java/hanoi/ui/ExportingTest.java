package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.lesson.LessonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;

class ExportingTest extends WindowFixture {
    private void saveAndWait(String name) {
        clickOn("#export-save");
        until(() -> textOf("#notice").contains(name));
    }

    @Test
    void theMomentGoesToAnSvgWithItsPanel() {
        open("classic", 3);
        clickOn("#panel-code");
        keys(KeyCode.RIGHT);
        clickOn("#exports").clickOn("#menu-export").clickOn("#export-kind-svg").clickOn("#export-panel-true");
        saveAndWait("hanoi.svg");
        assertThat(folder.resolve("hanoi.svg")).content(StandardCharsets.UTF_8).contains("Move 1 of 7", "CALL STACK");
        assertThat(shows("#export-dialog")).isFalse();
    }

    @Test
    void anAttemptGoesToAMoveList() {
        open("classic", 3);
        characters("mmabbc");
        clickOn("#exports").clickOn("#menu-export").clickOn("#export-kind-list").clickOn("#export-format-pairs");
        saveAndWait("hanoi.txt");
        assertThat(folder.resolve("hanoi.txt")).hasContent("A B\nB C\n");
    }

    @Test
    void aLongExportLeavesThePlayerWorkingAndCanBeCancelled() {
        open("classic", 9);
        clickOn("#exports").clickOn("#menu-export").clickOn("#export-kind-gif").clickOn("#export-save");
        keys(KeyCode.PAGE_DOWN);
        assertThat(title()).contains("move 1 of");
        assertThat(shows("#task-progress")).isTrue();
        clickOn("#cancel");
        until(() -> folder.toFile().list().length == 0);
        assertThat(shows("#task-progress")).isFalse();
    }

    @Test
    void thePictureAndTheCommandAreCopied() {
        open("adjacent", 4);
        keys(KeyCode.END);
        clickOn("#exports").clickOn("#menu-copy-command");
        assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
                .contains("--puzzle adjacent --disks 4 --solver textbook --at 80 --panel plan");
        clickOn("#exports").clickOn("#menu-copy-picture");
        assertThat(read(() -> Clipboard.getSystemClipboard().hasImage())).isTrue();
    }

    @Test
    void aWorksheetsAnswersGoToTheirOwnFile() {
        open("classic", 2);
        clickOn("#exports").clickOn("#menu-export").clickOn("#export-kind-pdf");
        clickOn("#export-worksheet-true").clickOn("#export-answers-true");
        saveAndWait("hanoi.pdf");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("hanoi.pdf", "hanoi-answers.pdf");
    }

    @Test
    void anAttemptGoesToAWebPage() {
        open("classic", 3);
        characters("mmabbc");
        clickOn("#exports").clickOn("#menu-export").clickOn("#export-kind-html").clickOn("#export-panel-true");
        assertThat(read(() -> lookup("#export-step-line")
                        .query()
                        .getParent()
                        .getParent()
                        .isVisible()))
                .isFalse();
        saveAndWait("hanoi.html");
        assertThat(folder.resolve("hanoi.html")).content(StandardCharsets.UTF_8).contains("Move 2 of 2", "\"panel\":");
    }

    @Test
    void theOpenLessonGoesToSlidesAndStaysWhereItWas() throws IOException {
        open("classic", 3);
        interact(() -> window.controls()
                .update(() -> window.slideShow().show(LessonParser.parse("## Mine\n\n    hanoi -n 2\n"), 0)));
        keys(KeyCode.PAGE_DOWN);
        clickOn("#exports").clickOn("#menu-export").clickOn("#export-kind-pdf").clickOn("#export-slides-true");
        saveAndWait("hanoi.pdf");
        try (PDDocument document = Loader.loadPDF(folder.resolve("hanoi.pdf").toFile())) {
            assertThat(document.getNumberOfPages()).isEqualTo(4);
            assertThat(document.getDocumentInformation().getTitle()).isEqualTo("Mine");
        }
        assertThat(title()).contains("move 1 of 3");
    }
}
