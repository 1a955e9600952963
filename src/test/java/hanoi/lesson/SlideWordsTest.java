package hanoi.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.lesson.words.Block;
import hanoi.lesson.words.Span;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a teacher wrote is shown as it was meant, or a warning names its line. */
class SlideWordsTest {
    private static final Path SAMPLES = Path.of("src/test/resources/hanoi/lesson");

    @TempDir
    Path folder;

    private static Lesson sample(String name) {
        return LessonParser.parse(LessonFiles.read(SAMPLES.resolve(name + LessonFiles.ENDING)), Optional.of(SAMPLES));
    }

    private Lesson slide(String body) {
        return LessonParser.parse("## A\n\n" + body.replace("¶", "\n"), Optional.of(folder));
    }

    private static String seen(Lesson lesson) {
        return lesson.slides().stream()
                .flatMap(slide -> Block.plain(slide.words()).stream())
                .collect(Collectors.joining("¶"));
    }

    private static List<String> warnings(Lesson lesson) {
        return lesson.warnings().stream()
                .map(warning -> warning.line() + " " + warning.cause().key())
                .toList();
    }

    /** A file of format 2, which every later release must open. */
    @Test
    void formatTwoOpensWhole() {
        Lesson lesson = sample("format-2");

        assertThat(lesson.title()).isEqualTo("Week 5");
        assertThat(lesson.warnings()).isEmpty();
        assertThat(lesson.slides())
                .extracting(Slide::title)
                .containsExactly("Counting", "Unroll it", "Beside a board", "Small cases", "Part two");
        Slide unrolled = lesson.slides().get(1);
        assertThat(unrolled.words())
                .extracting(block -> block.getClass().getSimpleName())
                .containsExactly("Paragraph", "CodeLines", "Formula", "Pause", "Formula");
        assertThat(Block.plain(unrolled.shownWords()))
                .endsWith("    return 2*count(n - 1) + 1", "T(n) = 2·T(n − 1) + 1");
        assertThat(unrolled.words().get(4))
                .isEqualTo(new Block.Formula(
                        List.of(),
                        List.of(
                                Span.plain("= 2"),
                                new Span("n", Set.of(Span.Style.POWER), Optional.empty()),
                                Span.plain(" − 1"))));
        assertThat(unrolled.notes()).containsExactly("Wait for hands.", "Then show the last line.");
        assertThat(lesson.slides().get(2).steps()).hasValue(3);
        assertThat(lesson.slides().get(3).words())
                .last()
                .matches(block -> ((Block.Figure) block).bitmap().orElseThrow().width() == 4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '⇒',
            quoteCharacter = '§',
            value = {
                "2*2*2 - 1 = 7 and 3*3*3 - 1 = 26 ⇒ 2*2*2 - 1 = 7 and 3*3*3 - 1 = 26",
                "2**n and 3**n; 2*(2*T(n-2)+1)*2 ⇒ 2**n and 3**n; 2*(2*T(n-2)+1)*2",
                "**bold**, (*slanted*) and 这是**重点**内容 ⇒ bold, (slanted) and 这是重点内容",
                "__init__ and a_b_c in List<Tray> ⇒ __init__ and a_b_c in List<Tray>",
                "From $5 to $6 ⇒ From $5 to $6",
                "So $T_n \\le 2^{n-1}$ holds ⇒ So T_n ≤ 2^(n−1) holds",
                "$$\\sum_{i=0}^n 2^{2^i} = \\frac{n+1}{2}$$ ⇒ ∑_(i=0)^n 2^(2^i) = (n+1)/2",
                "$$¶\\begin{aligned}¶a &= 1 \\\\¶&= 2¶\\end{aligned}¶$$ ⇒ a = 1¶= 2",
                "Use `<!--` here ⇒ Use <!-- here",
                "```¶>>> f(1)¶<!-- x -->¶## y¶``` ⇒ >>> f(1)¶<!-- x -->¶## y",
                "Code:¶¶    hanoi(n - 1)¶      f() ⇒ Code:¶hanoi(n - 1)¶  f()",
                "```sh¶hanoi check --run x.py¶``` ⇒ hanoi check --run x.py"
            })
    void wordsAreShownAsMeant(String written, String shown) {
        Lesson lesson = slide(written);

        assertThat(seen(lesson)).isEqualTo(shown);
        assertThat(lesson.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Seen¶> SECRET",
                "Seen¶¶＞ SECRET",
                "Seen¶    > SECRET",
                "Seen¶¶    > SECRET",
                "Seen¶¶> one¶SECRET",
                "- Seen¶  > SECRET",
                "Seen¶¶- > SECRET",
                "Seen <!-- SECRET -->",
                "<!-- one¶SECRET¶--> Seen",
                "Seen¶::: notes¶SECRET¶:::",
                "::: {.notes}¶SECRET¶:::¶Seen",
                "Seen¶<aside class=\"notes\">SECRET</aside>",
                "    hanoi -n 2¶    > SECRET¶¶Seen",
                "<!-- one --> <!-- SECRET --> Seen",
                "Seen¶¶<!-- SECRET",
                "```py¶Seen¶¶> SECRET",
                "Seen¶¶<br>> SECRET"
            })
    void aNoteNeverReachesTheClass(String written) {
        Lesson lesson = slide(written);

        assertThat(seen(lesson)).endsWith("Seen").doesNotContain("SECRET");
        assertThat(String.join(" ", lesson.slides().get(0).notes())).contains("SECRET");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '⇒',
            value = {
                "x¶$\\hat{n}$ ⇒ 4 warning.command",
                "Note: seven ⇒ 3 warning.note",
                "^ seven ⇒ 3 warning.note",
                "x¶::: columns ⇒ 4 warning.markup",
                "a<br>b ⇒ 3 warning.markup",
                "<!-- x¶¶## B¶¶<!-- y --> ⇒ 3 warning.unclosed.note",
                "<!--¶## B¶--> ⇒ 4 warning.hidden",
                "```py¶x ⇒ 3 warning.unclosed.code",
                "| a |¶|---|¶| 1 | 2 | ⇒ 5 warning.cells",
                "x¶![a](none.png) ⇒ 4 warning.picture.missing",
                "![a](https://school.example/a.png) ⇒ 3 warning.picture.remote",
                "![a](../a.png) ⇒ 3 warning.picture.outside",
                "![a](text.png) ⇒ 3 warning.picture.kind",
                "![a](cut.png) ⇒ 3 warning.picture.damaged",
                "![a](huge.png) ⇒ 3 warning.picture.large",
                "![a](<my wide.png>) ⇒ 3 warning.picture.large",
                "![a](my%20wide.png) ⇒ 3 warning.picture.large"
            })
    void whatIsNotShownAsWrittenGetsAWarning(String written, String warning) throws IOException {
        Files.writeString(folder.resolve("text.png"), "no picture");
        Files.write(folder.resolve("huge.png"), new byte[written.contains("huge") ? LessonPictures.MAX_BYTES + 1 : 0]);
        Files.write(folder.resolve("cut.png"), Arrays.copyOf(Files.readAllBytes(SAMPLES.resolve("dot.png")), 44));
        // A PNG gives its width at byte 16.
        Files.write(
                folder.resolve("my wide.png"),
                ByteBuffer.wrap(Files.readAllBytes(SAMPLES.resolve("dot.png")))
                        .putInt(16, 9_000_000)
                        .array());

        assertThat(warnings(slide(written))).containsExactly(warning);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '⇒',
            value = {
                "front-matter ⇒ One ⇒",
                "later-title ⇒ One,Part two,Two ⇒ Words¶Intro to part two¶Text",
                "rule-separators ⇒ Opening,First,Second,Third ⇒ These words come before any second-level heading.¶One.¶Two.¶Three.",
                "unclosed-comment ⇒ One,Two,Three ⇒ A¶B¶C",
                "note-after-tag ⇒ A tag above a note ⇒ How many moves?¶<br>",
                "options-after-list ⇒ One ⇒ • point a¶• point b",
                "listing-beside-board ⇒ Find the slip ⇒ void go(int n) { go(n - 1); }"
            })
    void everySlideAndWordIsThere(String name, String titles, String words) {
        Lesson lesson = sample(name);

        assertThat(lesson.slides()).extracting(Slide::title).containsExactly(titles.split(",", -1));
        assertThat(seen(lesson)).isEqualTo(Objects.requireNonNullElse(words, ""));
    }

    @Test
    void optionsStayOptionsWhereverTheyStand() {
        assertThat(sample("front-matter").slides().get(0).start().orElseThrow().notation())
                .containsValue("x,y,z");
        assertThat(sample("options-after-list")
                        .slides()
                        .get(0)
                        .start()
                        .orElseThrow()
                        .setup()
                        .puzzle()
                        .disks())
                .isEqualTo(5);
        for (String written : List.of(
                "    -n 5", "```python¶hanoi -n 5¶```", "Words¶¶---¶¶    hanoi -n 5¶¶More", "    hanoi¶¶    -n 5")) {
            assertThat(slide(written).slides())
                    .singleElement()
                    .matches(
                            slide ->
                                    slide.start().orElseThrow().setup().puzzle().disks() == 5,
                            written);
        }
    }

    @Test
    void anUnderlinedTitleIsNoRule() {
        assertThat(sample("rich").slides())
                .extracting(Slide::title)
                .containsExactly("Week 4: recursion", "Reading", "Setext slide", "Last");
    }
}
