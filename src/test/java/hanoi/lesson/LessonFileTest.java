package hanoi.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import hanoi.lesson.words.Block;
import hanoi.mode.Bookmark;
import hanoi.mode.Workspace;
import hanoi.options.BookmarkOptions;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LessonFileTest {
    /** A file of format 1, which every later release must open. */
    private static final Path SAMPLE = Path.of("src/test/resources/hanoi/lesson/format-1.hanoi.md");

    private final String sample = LessonFiles.read(SAMPLE);

    @TempDir
    Path folder;

    private static String refusal(Runnable reading) {
        BadInputException refused = assertThrows(BadInputException.class, reading::run);
        return Messages.in(Language.ENGLISH).get(refused.message());
    }

    @Test
    void formatOneOpensWhole() {
        Lesson lesson = LessonParser.parse(sample);
        assertThat(lesson.title()).isEqualTo("Week 4");
        assertThat(lesson.slides())
                .extracting(Slide::title)
                .containsExactly("Week 4", "Trust", "From here", "Words alone");
        assertThat(Block.plain(lesson.slides().get(0).words()))
                .containsExactly("Text before the first slide is for whoever reads the file.");
        Slide first = lesson.slides().get(1);
        assertThat(Block.plain(first.words())).containsExactly("Suppose that someone can move four disks.");
        assertThat(first.notes()).containsExactly("Shorter next year.", "Click three times.", "Then ask.");
        assertThat(first.steps()).hasValue(3);
        Bookmark moment = first.start().orElseThrow();
        assertThat(BookmarkOptions.write(moment))
                .isEqualTo(
                        "--puzzle classic --disks 5 --solver textbook --pegs x,y,z --base 0 --step call --panel code");
        assertThat(lesson.slides().get(2).start().orElseThrow().setup().puzzle().start())
                .hasToString("3/2 1/-");
        assertThat(lesson.slides().get(3).start()).isEmpty();
        assertThat(Block.plain(lesson.slides().get(3).words())).containsExactly("• a <b>tag</b> & more", "• 中文换行");
        assertThat(lesson.slides().get(3).notes()).containsExactly("A note in a list.");
    }

    @Test
    void aFileFromNotepadOrWordReadsTheSame() throws IOException {
        String typed = "\uFEFF"
                + sample.replace("\n", "\r\n")
                        .replace("\"3/2 1/-\"", "“3/2 1/–”")
                        .replace(" --panel", " –panel")
                        .replace(" --step ", "\u00a0—step ")
                        .replace(" -n ", " –n ");
        Path file = Files.writeString(folder.resolve("word.hanoi.md"), typed);
        assertThat(LessonParser.parse(LessonFiles.read(file))).isEqualTo(LessonParser.parse(sample));
        assertThat(LessonText.of(typed).text()).isEqualTo(typed);
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE, 1", "GBK, 3", "windows-1252, 3"})
    void anotherEncodingIsRefusedWithItsLine(String encoding, int line) throws IOException {
        Path file = Files.writeString(folder.resolve("a.hanoi.md"), "## A\n\n“Why?”\n", Charset.forName(encoding));
        assertThat(refusal(() -> LessonFiles.read(file))).contains("line " + line + " ", "UTF-8");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '^',
            ignoreLeadingAndTrailingWhitespace = false,
            value = {
                "    hanoi -n 3 --at 8|3|0 to 7",
                "    hanoi solve -n 3|3|no command or file",
                "    hanoi /etc/hosts|3|no command or file",
                "    hanoi -n 3; rm x|3|no command or file",
                "    hanoi @file|3|no command or file",
                "    hanoi --lesson x|3|has no option",
                "    hanoi --start \"3 2 1/-/-|3|not closed",
                "    hanoi --steps 1001|3|0 to 1,000",
                "hanoi -n 3|3|four spaces",
                "##Next|3|and a space",
                "```~hanoi --panel files~```|4|files",
                "    hanoi~~x~~    hanoi|7|one code block"
            })
    void aMistakeIsReportedWithItsLine(String body, int line, String cause) {
        assertThat(refusal(() -> LessonParser.parse("## A\n\n" + body.replace('~', '\n'))))
                .startsWith("line " + line + " ")
                .contains(cause);
    }

    @Test
    void theLimitsAreKept() {
        assertThat(LessonParser.parse("## A\n".repeat(500)).slides()).hasSize(500);
        assertThat(refusal(() -> LessonParser.parse("## A\n".repeat(501)))).contains("line 501", "500 slides");
        assertThat(refusal(() -> LessonParser.parse("x".repeat(1_100_000)))).contains("1 MB");
        assertThat(refusal(() -> LessonParser.parseToShow("# Only a title", Optional.empty())))
                .contains("no slides");
        assertThat(LessonParser.parse("## A\n" + ">".repeat(100_000) + "*a".repeat(50_000))
                        .slides())
                .hasSize(1);
    }

    @Test
    void anEditChangesOnlyItsOwnLines() {
        LessonText text = LessonText.of(sample);

        assertThat(text.withWords(1, "<!-- Shorter next year. -->\n\nNew.").text())
                .isEqualTo(sample.replace("Suppose that someone\ncan move *four* disks.", "New."));
        assertThat(text.withTitle(2, "Later").text()).isEqualTo(sample.replace("## From here", "## Later"));
        assertThat(text.withSteps(1, OptionalInt.of(2)).text()).isEqualTo(sample.replace("--steps 3", "--steps 2"));
        assertThat(text.withNotes(2, "Hi").withNotes(2, "").text()).isEqualTo(sample);
        assertThat(text.withWords(2, "Hi").withWords(2, "").text()).isEqualTo(sample);
        assertThat(LessonParser.parse(text.withSlideMoved(1, 3)
                                .withoutSlide(1)
                                .withoutSlide(0)
                                .text())
                        .slides())
                .extracting(Slide::title)
                .containsExactly("Words alone", "Trust");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2*T(n) * 2_a_",
                "## not a slide",
                "> not a note",
                "1. one",
                "<script>x</script>",
                "a #",
                "---",
                "```",
                "&amp; \\ [x](y)",
                "<!-- x -->"
            })
    void typedTextComesBackAsItWasTyped(String typed) {
        Workspace workspace = new Workspace(Setup.of(Catalogue.named("two-colour"), 2));
        workspace.setNotation(Notation.DEFAULT.with(Notation.Setting.PEGS, "it's,a b,\"c\""));
        workspace.player().seek(BigInteger.TWO);
        LessonDraft draft = new LessonDraft(LessonText.of("")
                .withLessonTitle("Mine")
                .withSlide(0, "One", Optional.of(workspace.bookmark()))
                .text());
        draft.setWords(0, "````\n" + typed + "\n````");
        draft.setNotes(0, typed + "\nmore");

        LessonDraft reopened = new LessonDraft(draft.text());
        Lesson lesson = reopened.lesson();
        assertThat(lesson.title()).isEqualTo("Mine");
        assertThat(lesson.slides()).hasSize(1);
        assertThat(lesson.slides().get(0).start()).contains(workspace.bookmark());
        assertThat(Block.plain(lesson.slides().get(0).words())).containsExactly(typed);
        assertThat(reopened.notesOf(0)).isEqualTo(typed + "\nmore");
    }
}
