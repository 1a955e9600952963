package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hanoi.lesson.Lesson;
import hanoi.lesson.LessonParser;
import hanoi.lesson.LessonPictures;
import hanoi.lesson.Presentation;
import hanoi.lesson.Slide;
import hanoi.mode.ModeId;
import hanoi.picture.draw.Typeface;
import hanoi.ui.controls.Action;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LessonEditingTest extends WindowFixture {
    private static final String FILE =
            "# Mine\n\n## One\n\n    hanoi -n 3\n\n<!-- keep -->\n\n> Secret.\n\n## Two\n\nWords.\n\n## Three\n\n    hanoi -n 5\n";

    private static final Path PICTURE = Path.of("src/test/resources/hanoi/lesson/dot.png");

    @BeforeEach
    void openWindow() {
        open("classic", 3);
    }

    @Test
    void aBuiltInLessonIsOneClickAwayAndFollowsTheLanguageUntilItIsEdited() {
        clickOn("#lesson-colours");
        keys(KeyCode.PAGE_DOWN);
        String english = textOf("#slide-progress");
        characters("l");
        assertThat(textOf("#lesson-title")).isEqualTo("多色汉诺塔");
        characters("l");
        assertThat(textOf("#slide-progress")).isEqualTo(english);
        clickOn("#delete-slide");
        characters("l");
        assertThat(textOf("#lesson-title")).isEqualTo("Colours");
    }

    @Test
    void aLessonIsMadeFromMomentsAndSaved() throws IOException {
        clickOn("#new-lesson");
        characters("]");
        keys(KeyCode.RIGHT);
        clickOn("#add-moment");
        characters("Split [m]");
        keys(KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN);
        clickOn("#slide-words");
        characters("Why not");
        assertThat(board()).contains("Split [m]", "Why not");
        assertThat(title()).contains("4 disks, move 3 of 15");
        clickOn("#end-here");
        assertThat(textOf("#slide-progress")).isEqualTo("Slide 1 of 1 · step 2 of 2");
        shortcut(KeyCode.K);
        assertThat(textOf("#slide-progress")).isEqualTo("Slide 1 of 1 · step 3 of 3");
        shortcut(KeyCode.END);
        assertThat(textOf("#slide-progress")).isEqualTo("Slide 1 of 1 · step 3 of 14");
        shortcut(KeyCode.R);
        assertThat(textOf("#slide-progress")).isEqualTo("Slide 1 of 1 · step 0 of 11");
        clickOn("#add-words").clickOn("#slide-notes");
        characters("Pause");
        shortcut(KeyCode.S);
        Lesson saved = LessonParser.parse(Files.readString(folder.resolve("My lesson.hanoi.md")));
        assertThat(saved).isEqualTo(talk().lesson());
        assertThat(saved.slides().get(1).notes()).containsExactly("Pause");
        assertThat(saved.slides().get(1).start()).isEmpty();
    }

    @Test
    void slidesAreReorderedDeletedAndBroughtBack() throws IOException {
        openFile(FILE);
        drag("1  One").dropTo("3  Three");
        assertThat(titles()).containsExactly("Two", "Three", "One");
        clickOn("#slide-up").clickOn("1  Two").clickOn("#delete-slide");
        assertThat(titles()).containsExactly("One", "Three");
        assertThat(textOf("#undo-edit")).isEqualTo("Undo deleting slide 1");
        shortcut(KeyCode.DELETE);
        shortcut(KeyCode.DELETE);
        assertThat(title()).doesNotContain("Slide");
        for (int i = 0; i < 5; i++) {
            shortcut(KeyCode.Z);
        }
        assertThat(titles()).containsExactly("One", "Two", "Three");
        clickOn("#redo-edit");
        assertThat(titles()).containsExactly("Two", "Three", "One");
    }

    @Test
    void inTryModeUndoTakesBackAMoveAndCheckAndArrangeCannotBeAdded() throws IOException {
        openFile(FILE);
        clickOn("#mode-try");
        characters("ac");
        clickOn("#add-moment");
        keys(KeyCode.ENTER);
        assertThat(talk().slide().start().orElseThrow().mode()).isEqualTo(ModeId.TRY);
        characters("ab");
        shortcut(KeyCode.Z);
        land();
        assertThat(title()).contains("Slide 2 of 4", "move 0 ");
        characters("r");
        clickOn("#add-moment");
        assertThat(textOf("#notice")).startsWith("Finish arranging");
        clickOn("#mode-check").clickOn("#add-moment");
        assertThat(textOf("#notice")).contains("being checked");
        assertThat(titles()).hasSize(4);
    }

    @Test
    void presentingShowsNoNotesAndEditsNothing() throws IOException {
        openFile(FILE);
        assertThat(textOf("#slide-notes")).isEqualTo("<!-- keep -->\n\nSecret.");
        clickOn("#present-lesson");
        until(() -> read(stage::isFullScreen));
        for (String id : List.of("#slide-notes", "#slides", "#lesson-bar", "#lesson-chooser")) {
            assertThat(read(() -> stage.getScene().lookup(id))).as(id).isNull();
        }
        shortcut(KeyCode.DELETE);
        assertThat(titles()).hasSize(3);
    }

    @Test
    void aRefusedFileNamesItsLineAndLeavesTheLessonAlone() throws IOException {
        openFile(FILE);
        clickOn("#delete-slide");
        openFile("## One\n\n    hanoi --colour red\n");
        assertThat(textOf("#notice")).startsWith("Line 3").contains("--colour");
        assertThat(shows("#question")).isFalse();
        assertThat(titles()).containsExactly("Two", "Three");
    }

    @Test
    void leavingAnEditedLessonAsksFirst() throws IOException {
        Path file = openFile(FILE);
        clickOn("#slide-down").clickOn("#close-lesson");
        assertThat(textOf("#question-text")).isEqualTo("Save the changes to “Mine”?");
        keys(KeyCode.PAGE_DOWN, KeyCode.ESCAPE);
        assertThat(textOf("#slide-progress")).isEqualTo("Slide 2 of 3 · step 0 of 7");
        shortcut(KeyCode.O);
        keys(KeyCode.TAB, KeyCode.ENTER);
        assertThat(titles()).containsExactly("One", "Two", "Three");
        assertThat(file).hasContent(FILE);

        clickOn("#slide-down");
        interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(read(stage::isShowing)).isTrue();
        interact(() -> send(pressed(KeyCode.ENTER)));
        assertThat(read(stage::isShowing)).isFalse();
        assertThat(Files.readString(file)).containsSubsequence("## Two", "## One", "<!-- keep -->");
    }

    @Test
    void aFileChangedElsewhereIsReplacedOnlyOnRequest() throws IOException {
        Path file = openFile(FILE);
        Files.writeString(file, "## Theirs\n");
        clickOn("#slide-down").clickOn("#save-lesson").clickOn("#answer-cancel");
        assertThat(file).hasContent("## Theirs\n");
        clickOn("#save-lesson").clickOn("#answer-replace");
        assertThat(Files.readString(file)).startsWith("# Mine\n\n## Two");
    }

    @Test
    void aSaveThatFailsKeepsTheLessonOpen() throws IOException {
        Files.createDirectory(folder.resolve("Recursion.hanoi.md"));
        clickOn("#lesson-recursion")
                .clickOn("#delete-slide")
                .clickOn("#close-lesson")
                .clickOn("#answer-save");
        assertThat(textOf("#notice")).contains("folder");
        assertThat(textOf("#undo-edit")).isEqualTo("Undo deleting slide 1");
    }

    @Test
    void onlyTheSlidesInViewAreDrawn() throws IOException {
        openFile("## Slide\n\n    hanoi -n 4 --steps 0\n\n".repeat(Lesson.MAX_SLIDES));
        interact(() -> window.controls()
                .update(() -> window.slideShow().presentation().orElseThrow().goTo(498, 0)));
        clickOn("498  Slide");
        assertThat(textOf("#slide-progress")).isEqualTo("Slide 498 of 500");
        assertThat(lookup("#slides .card").queryAll()).hasSizeBetween(3, 30);
    }

    @Test
    void theFieldsHoldMarkdownAndKeepAKeystrokeThatIsRefused() throws IOException {
        String text = "## A *b*\n\n- [x](https://example.org)\n  - **y**\n";
        Path file = openFile(text);
        assertThat(textOf("#slide-title")).isEqualTo("A *b*");
        TextArea words = lookup("#slide-words").query();
        clickOn(words);
        assertThat(read(() -> words.getFont().getFamily())).isEqualTo(Typeface.CODE.family());
        interact(() -> words.appendText("\n\n"));
        characters("##");
        assertThat(textOf("#slide-words")).isEqualTo("- [x](https://example.org)\n  - **y**\n\n##");
        characters("# Sub");
        assertThat(board()).contains("Sub");
        interact(() -> words.appendText("\n\n"));
        characters("> hush");
        shortcut(KeyCode.S);
        assertThat(file).hasContent(text + "\n### Sub\n\n> hush\n");
    }

    @Test
    void warningsAreShownBesideTheirSlideAndCountedByAnExport() throws IOException {
        openFile("## A\n\n## B\n\n![tree](tree.png)\n\n$\\frob$\n");
        assertThat(textOf("#slide-warnings")).isEmpty();
        keys(KeyCode.PAGE_DOWN);
        assertThat(textOf("#slide-warnings")).containsSubsequence("Line 5: ", "tree.png", "Line 7: ", "\\frob");
        clickOn("#export-lesson").clickOn("#export-save");
        until(() -> shows("#notice"));
        assertThat(textOf("#notice")).contains("hanoi.html, with 2 warnings");
    }

    @Test
    void aLongSlideIsSteppedToWhereItShouldEnd() throws IOException {
        openFile("## Long\n\n    hanoi -n 7\n\n## Next\n");
        keys(KeyCode.RIGHT);
        assertThat(textOf("#notice")).contains("over 100 steps", "End here");
        keys(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.LEFT);
        clickOn("#end-here");
        assertThat(textOf("#slide-progress")).isEqualTo("Slide 1 of 2 · step 2 of 2");
        keys(KeyCode.RIGHT);
        assertThat(textOf("#slide-progress")).isEqualTo("Slide 2 of 2");
    }

    @Test
    void theLastSlideIsSteppedPastItsEnd() throws IOException {
        openFile("## Last\n\n    hanoi -n 3\n\nGuess\n\n. . .\n\nAnswer\n");
        clickOn("#slide-words");
        interact(() -> lookup("#slide-words").queryTextInputControl().appendText("s"));
        assertThat(board()).contains("Guess", "Answers");
        keys(KeyCode.ESCAPE);
        keys(KeyCode.RIGHT);
        clickOn("#end-here");
        keys(KeyCode.RIGHT);
        assertThat(textOf("#notice")).contains("End here");
        keys(KeyCode.RIGHT);
        clickOn("#end-here");
        assertThat(talk().slide().steps()).hasValue(3);
    }

    @Test
    void aDroppedPictureIsCopiedBesideTheLessonAndFollowsIt() throws IOException {
        Path picture = Files.copy(
                PICTURE, Files.createDirectory(folder.resolve("camera")).resolve("my (2).png"));
        Path home = Files.createDirectory(folder.resolve("home"));
        Path other = Files.writeString(home.resolve("my (2).png"), "another file");
        clickOn("#new-lesson");
        drop(picture);
        assertThat(textOf("#question-text")).contains("Save the lesson first");
        typedName = "home/a.hanoi.md";
        clickOn("#answer-save");
        assertThat(textOf("#slide-words")).isEqualTo("![my 2](my%20%282%29-2.png)");
        assertThat(talk().lesson().warnings()).isEmpty();
        assertThat(other).hasContent("another file");

        Path taken = Files.writeString(folder.resolve("my (2)-2.png"), "a third file");
        typedName = "b.hanoi.md";
        perform(Action.SAVE_LESSON_AS);
        assertThat(textOf("#notice")).contains("already has another");
        assertThat(taken).hasContent("a third file");
        assertThat(folder.resolve(typedName)).doesNotExist();

        typedName = "camera/b.hanoi.md";
        perform(Action.SAVE_LESSON_AS);
        assertThat(picture.resolveSibling("my (2)-2.png")).hasSameBinaryContentAs(PICTURE);
        assertThat(talk().lesson().warnings()).isEmpty();
    }

    @Test
    void aPictureThatNoSlideCanShowIsRefused() throws IOException {
        openFile(FILE);
        drop(Files.writeString(folder.resolve("a.svg"), "<svg/>"));
        assertThat(textOf("#notice")).contains("not a PNG or JPEG");
        drop(Files.write(folder.resolve("big.png"), new byte[LessonPictures.MAX_BYTES + 1]));
        assertThat(textOf("#notice")).contains("make it smaller");
        assertThat(shows("#undo-edit")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"week4.md", "week4.hanoi (1).md"})
    void droppedMarkdownIsALessonIfItHasSlidesExceptInCheck(String name) throws IOException {
        drop(Files.writeString(folder.resolve("answer.md"), "# My answer\n\nA -> C\n"));
        assertThat(read(() -> workspace.mode().id())).isEqualTo(ModeId.CHECK);
        Path file = Files.writeString(folder.resolve(name), FILE);
        drop(file);
        assertThat(shows("#lesson-bar")).isFalse();
        clickOn("#mode-watch");
        drop(file);
        assertThat(titles()).containsExactly("One", "Two", "Three");
    }

    @Test
    void aReadOnlyLessonOffersSaveAs() throws IOException {
        Path file = openFile(FILE);
        assumeTrue(file.toFile().setReadOnly() && !Files.isWritable(file), "an administrator may write anything");
        saveACopyWhenAsked();
        assertThat(file).hasContent(FILE);
    }

    @Test
    void soDoesALessonWhoseFolderHasGone() throws IOException {
        Path file =
                Files.writeString(Files.createDirectory(folder.resolve("stick")).resolve("a.hanoi.md"), FILE);
        drop(file);
        Files.delete(file);
        Files.delete(file.getParent());
        saveACopyWhenAsked();
    }

    private void saveACopyWhenAsked() {
        typedName = "copy.hanoi.md";
        clickOn("#slide-down").clickOn("#save-lesson");
        assertThat(textOf("#question-text")).contains("read-only");
        clickOn("#answer-save-as");
        assertThat(folder.resolve(typedName)).content().startsWith("# Mine\n\n## Two");
    }

    /** A file that is dropped goes the same way as one that is opened. */
    private void drop(Path file) {
        fileToOpen = Optional.of(file);
        perform(Action.OPEN);
        picture("#board");
    }

    private void perform(Action action) {
        interact(() -> window.controls().perform(action));
    }

    private Path openFile(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.hanoi.md"), text);
        fileToOpen = Optional.of(file);
        shortcut(KeyCode.O);
        picture("#board");
        return file;
    }

    private Presentation talk() {
        return read(() -> window.slideShow().presentation().orElseThrow());
    }

    private List<String> titles() {
        return talk().lesson().slides().stream().map(Slide::title).toList();
    }
}
