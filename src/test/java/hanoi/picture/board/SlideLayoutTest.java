package hanoi.picture.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hanoi.lesson.Lesson;
import hanoi.lesson.LessonParser;
import hanoi.lesson.Presentation;
import hanoi.lesson.Slide;
import hanoi.picture.Pictures;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Shape;
import hanoi.picture.draw.Typeface;
import hanoi.solver.listing.Notation;
import hanoi.support.Message;
import hanoi.text.Caption;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SlideLayoutTest {
    private static final Appearance LIGHT = new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH));
    private static final String LISTING = "```python\ndef down(n):\n    return 1\n```";

    private static Presentation talk(String text) {
        return Presentation.apart(LessonParser.parse(text), Notation.DEFAULT);
    }

    private static Picture draw(Presentation talk, int revealed) {
        talk.workspace().player().land();
        return Board.draw(talk.workspace(), Optional.of(talk.slide().revealing(revealed)), LIGHT, 1280, 720);
    }

    private static Picture draw(String words) {
        return draw(talk("## Title\n\n" + words), 0);
    }

    private static Shape.Text find(Picture picture, String start) {
        return Pictures.texts(picture).stream()
                .filter(text -> text.text().startsWith(start))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void eachStyleHasItsOwnTypeOrHeight() {
        Picture picture = draw("plain **bold** *slanted* ***both*** `code` $x^p_q$");

        assertThat(Stream.of("plain", "bold", "slanted", "both", "code")
                        .map(word -> find(picture, word).style().typeface()))
                .containsExactly(Typeface.REGULAR, Typeface.BOLD, Typeface.ITALIC, Typeface.BOLD_ITALIC, Typeface.CODE);
        double baseline = find(picture, "x").baseline();
        assertThat(Pictures.texts(picture)).anyMatch(text -> text.text().equals("p") && text.baseline() < baseline - 5);
        assertThat(find(picture, "q").baseline()).isGreaterThan(baseline + 5);
    }

    @Test
    void formulasAlignAcrossAPauseAndNothingJumps() {
        Presentation talk = talk("## Title\n\n$$a = 1$$\n\n. . .\n\n$$a + b + c = 2$$");
        Picture after = draw(talk, 1);

        assertThat(find(after, "= 1").anchor().x())
                .isEqualTo(find(after, "= 2").anchor().x());
        assertThat(after.shapes()).containsAll(draw(talk, 0).shapes());
        assertThat(Pictures.strings(draw(talk, 0))).containsExactly("Title", "a", "= 1");
    }

    @Test
    void aListingKeepsItsIndentationAndHasTheCodePanelsColours() {
        Picture picture = draw(LISTING);
        Shape.Text def = find(picture, "def");

        assertThat(find(picture, "return").anchor().x() - def.anchor().x())
                .isCloseTo(def.style().width("    "), within(0.01));
        assertThat(def.colour()).isEqualTo(Palette.LIGHT.bad());
        assertThat(find(picture, "down").colour()).isEqualTo(Palette.LIGHT.function());
    }

    @Test
    void noChineseLineBeginsWithAClosingMarkOrEndsWithAnOpeningOne() {
        for (int shift = 0; shift < 9; shift++) {
            assertThat(Pictures.strings(draw("先".repeat(shift) + "移动（圆盘），好。".repeat(12))))
                    .hasSizeGreaterThan(3)
                    .noneMatch(line -> line.matches("[，。）].*|.*（"));
        }
    }

    @Test
    void oneVoiceSpeaksAtATimeAndTheTowersKeepStill() {
        Presentation talk = talk("## Title\n    hanoi -n 3 --at 2 --steps 2\n\nQuestion\n\n. . .\n\nAnswer");
        Picture before = draw(talk, 0);
        talk.forward();
        Picture during = draw(talk, 0);
        Caption step = Caption.of(talk.workspace(), LIGHT.messages());
        talk.forward();
        Picture after = draw(talk, 1);

        assertThat(Pictures.strings(before)).contains("Question").doesNotContain("Answer", step.detail());
        assertThat(Pictures.strings(during))
                .contains(step.idea(), step.detail())
                .doesNotContain("Question", "Answer");
        assertThat(Pictures.strings(after))
                .contains("Answer")
                .doesNotContain(
                        "Question",
                        Caption.of(talk.workspace(), LIGHT.messages()).detail());
        assertThat(find(after, "goal")).isEqualTo(find(during, "goal")).isEqualTo(find(before, "goal"));
        assertThat(find(during, "Move 3 of 7").anchor())
                .isEqualTo(find(before, "Move 2 of 7").anchor());
        assertThat(find(during, "Move 3 of 7").anchor().y())
                .isGreaterThan(find(during, "goal").anchor().y());
    }

    @Test
    void aSlideThatTakesNoStepsKeepsItsWords() {
        Presentation talk = talk("## Title\n    hanoi -n 3 --steps 0\n\nQuestion\n\n. . .\n\nAnswer");
        talk.workspace().mode().forward();

        assertThat(Pictures.strings(draw(talk, 1))).contains("Question", "Answer");
    }

    @Test
    void aListingStandsBesideTheBoardUnlessAPanelDoes() {
        Picture beside = draw("    hanoi -n 3\n\n" + LISTING);
        Picture above = draw("    hanoi -n 3 --panel code\n\n" + LISTING);

        assertThat(find(beside, "def").anchor().x())
                .isGreaterThan(find(beside, "goal").bounds().right());
        assertThat(find(above, "def").anchor().x()).isLessThan(200);
    }

    @Test
    void aMissingPictureShowsItsDescription() {
        assertThat(Pictures.strings(draw("![A call tree](none.png)"))).contains("A call tree");
    }

    @Test
    void wordsThatDoNotFitAreWarnedOfAtTheirSlide() {
        Lesson lesson = LessonParser.parse("## Short\n\nFine.\n\n## Wide\n\n```python\n" + "x = 1; ".repeat(40)
                + "\n```\n\n## Long\n\n" + "- point\n".repeat(40));

        assertThat(SlideWarnings.of(lesson)).extracting(Lesson.Warning::line).containsExactly(5, 11);
        assertThat(SlideWarnings.of(lesson, 0)).isEmpty();
        assertThat(SlideWarnings.of(lesson, 2)).containsExactly(new Lesson.Warning(11, Message.of("warning.overflow")));
    }

    @Test
    void anyMixtureOfBlocksIsTidy() {
        List<String> blocks = List.of(
                "Some **bold** and *slanted* words with $2^{n-1} + T_n$. ".repeat(3),
                "把**圆盘**移到 `dst`，再来一次。".repeat(5),
                "w".repeat(200),
                "### Heading",
                "9. one\n   - inner\n     - deeper\n10. two",
                "$$T(n) = 2^n - 1$$",
                LISTING,
                "```java\n" + "go(n); ".repeat(30) + "\n```",
                "| a | b |\n|--:|:-:|\n| 1 | " + "long cell ".repeat(12) + "|",
                ". . .");
        Random random = new Random(23);
        for (int round = 0; round < 40; round++) {
            String options = List.of("", "    hanoi -n 3\n\n", "    hanoi -n 3 --panel code\n\n")
                    .get(round % 3);
            String words = random.ints(1 + random.nextInt(9), 0, blocks.size())
                    .mapToObj(blocks::get)
                    .collect(Collectors.joining("\n\n"));
            Presentation talk = talk("## A *styled* title\n\n" + options + words);
            Optional<Slide> slide =
                    Optional.of(talk.slide().revealing(talk.slide().pauses()));
            Pictures.assertTidy(Board.draw(talk.workspace(), slide, LIGHT, 1280, 720), words);
            Pictures.assertTidy(Board.draw(talk.workspace(), slide, LIGHT, 706, 610), words);
        }
    }
}
