package hanoi.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.lesson.words.Block;
import hanoi.mode.PanelId;
import hanoi.mode.Workspace;
import hanoi.options.SlideOptions;
import hanoi.picture.Pictures;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Shape;
import hanoi.picture.page.BoardWithPanel;
import hanoi.picture.panel.Panel;
import hanoi.solver.listing.Notation;
import hanoi.text.Caption;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresentationTest {
    private static Presentation of(String markdown) {
        return Presentation.apart(LessonParser.parse(markdown), Notation.DEFAULT);
    }

    /** All that the class sees, once the disks have landed. */
    private static List<Shape> seen(Presentation talk, Language language) {
        Workspace workspace = talk.workspace();
        workspace.tick(100);
        Optional<Panel> panel = Optional.of(workspace.panels().visible())
                .filter(id -> id != PanelId.NONE)
                .map(Panel::create);
        Picture picture = new BoardWithPanel(new Appearance(Palette.LIGHT, Messages.in(language)), panel, 1024, 768)
                .draw(workspace, talk.shownSlide());
        Pictures.assertTidy(picture, talk.slide().title() + ", step " + talk.step());
        return picture.shapes();
    }

    @ParameterizedTest
    @CsvSource({"recursion, en, false", "recursion, zh, true", "colours, en, true", "colours, zh, false"})
    void aBuiltInLessonIsClickedToItsEndAndRetracedExactly(String name, String code, boolean ownNotation) {
        Language language = Language.withCode(code).orElseThrow();
        Notation notation = !ownNotation
                ? Notation.DEFAULT
                : Notation.DEFAULT.with(Map.of(
                        Notation.Setting.PEGS,
                        "x,y,z",
                        Notation.Setting.BASE,
                        "0",
                        Notation.Setting.TARGET,
                        "B",
                        Notation.Setting.LANGUAGE,
                        "java"));
        Lesson lesson = LessonParser.parse(LessonFiles.read(name, code));
        Presentation talk = Presentation.apart(lesson, notation);
        List<List<Shape>> way = new ArrayList<>(List.of(seen(talk, language)));
        while (!talk.isAtEnd()) {
            talk.forward();
            assertThat(talk.isOnScript()).isTrue();
            assertThat(talk.workspace().notation().pegs()).isEqualTo(notation.pegs());
            assertThat(talk.boardSteps()).isEqualTo(talk.slide().steps().orElse(talk.boardSteps()));
            way.add(seen(talk, language));
        }
        assertThat(way).hasSizeGreaterThan(3 * lesson.slides().size());
        for (int click = way.size() - 2; click >= 0; click--) {
            talk.back();
            assertThat(seen(talk, language))
                    .as("%s, step %s", talk.slide().title(), talk.step())
                    .isEqualTo(way.get(click))
                    .isNotEqualTo(way.get(click + 1));
        }
        assertThat(List.of(talk.index(), talk.step())).containsExactly(0, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -n 5 --step call                                       | Trust a friend to carry
            -n 5 --step call --panel code                          | Trust hanoi(4, A, C, B) to carry
            --puzzle two-colour --start "1b 1y/-/-" --goal "-/-/1y 1b" | Move one disk at a time
            """)
    void theFirstClickSpeaksOnlyOfWhatTheSlideShows(String options, String start) {
        Presentation talk = of("## A\n\n    hanoi " + options);
        talk.forward();
        assertThat(Caption.of(talk.workspace(), Messages.in(Language.ENGLISH)).detail())
                .startsWith(start);
    }

    @ParameterizedTest
    @CsvSource({"recursion", "colours"})
    void bothLanguagesHaveTheSameMoments(String name) {
        Function<String, List<Object>> moments =
                code -> LessonParser.parse(LessonFiles.read(name, code)).slides().stream()
                        .<Object>map(slide -> List.of(slide.start(), slide.steps()))
                        .toList();
        assertThat(moments.apply("zh")).isEqualTo(moments.apply("en"));
    }

    @ParameterizedTest
    @CsvSource({
        "-n 3, 7",
        "-n 3 --at 5, 2",
        "-n 3 --steps 2, 2",
        "-n 3 --steps 50, 7",
        "-n 7, 0",
        "-n 7 --at 27, 100",
        "-n 7 --at 26, 0",
        "-n 64 --step call, 3",
        "-n 2 --mode predict, 5",
        "-n 3 --mode try, 0"
    })
    void aSlideTakesItsStepsOrRunsToANearEnd(String options, int clicks) {
        assertThat(of("## A\n\n    hanoi " + options).steps()).isEqualTo(clicks);
    }

    @ParameterizedTest
    @CsvSource({"'', 0", "'    hanoi -n 2', 3", "'    hanoi -n 3 --steps 2', 2", "'    hanoi -n 7', 0"})
    void eachPauseIsAClickAfterTheLastStep(String options, int boardSteps) {
        Presentation talk = of("## A\n\n" + options + "\n\none\n\n. . .\n\ntwo\n\n. . .\n\nthree\n\n## B\n");
        List<String> wanted = new ArrayList<>(Collections.nCopies(boardSteps + 1, "one"));
        wanted.addAll(List.of("one two", "one two three", ""));
        for (int click = 0; click < wanted.size(); click++) {
            assertThat(shownWords(talk)).isEqualTo(wanted.get(click));
            assertThat(talk.forward()).isEqualTo(click < wanted.size() - 1);
        }
        for (int click = wanted.size() - 2; click >= 0; click--) {
            talk.back();
            assertThat(shownWords(talk)).isEqualTo(wanted.get(click));
            assertThat(shownWords(talk.afterNextClick())).isEqualTo(wanted.get(click + 1));
            assertThat(talk.step()).isEqualTo(click);
            assertThat(talk.stepsToHere()).hasValue(Math.min(click, boardSteps));
        }
    }

    @Test
    void anAnswerIsHiddenAgainWhenTheBoardIsRewoundAndShownWhileEditing() {
        Presentation talk = of("## A\n\n    hanoi -n 1\n\none\n\n. . .\n\ntwo\n");
        talk.goTo(0, 2);
        talk.workspace().player().toStart();
        assertThat(shownWords(talk)).isEqualTo("one");
        talk.forward();
        assertThat(shownWords(talk)).isEqualTo("one");
        talk.setEditing(true);
        assertThat(shownWords(talk)).isEqualTo("one two");
        assertThat(talk.steps()).isEqualTo(1);
    }

    private static String shownWords(Presentation talk) {
        return String.join(" ", Block.plain(talk.shownSlide().orElseThrow().shownWords()));
    }

    @ParameterizedTest
    @CsvSource({"0", "1"})
    void aSlideThatStartsAtALineStartsAtTheSameMoveInEitherBase(String base) {
        Lesson lesson = LessonParser.parse(
                LessonFiles.read(Path.of("src/test/resources/hanoi/lesson/starts-at-a-line.hanoi.md")));
        Presentation talk = Presentation.apart(lesson, Notation.DEFAULT.with(Notation.Setting.BASE, base));
        talk.goTo(1, 0);
        assertThat(talk.workspace().player().moment().moves()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"0", "1"})
    void aMomentBetweenTwoMovesIsStoredWithItsBase(String base) {
        Presentation talk = Presentation.apart(
                LessonParser.parse("## A\n    hanoi -n 3 --step line"),
                Notation.DEFAULT.with(Notation.Setting.BASE, base));
        talk.goTo(0, 2);
        assertThat(SlideOptions.write(SlideStart.of(talk.workspace()))).contains("--line 2", "--base " + base);
    }

    @Test
    void quickClicksAllCount() {
        Presentation talk = of("## A\n    hanoi -n 2\n## B\n    hanoi -n 3 --step call");
        for (int click = 0; click < 6; click++) {
            talk.forward();
        }
        talk.back();
        talk.forward();
        talk.back();
        assertThat(List.of(talk.index(), talk.step())).containsExactly(1, 1);
        assertThat(talk.workspace().player().destination().moves()).isEqualTo(3);
    }

    @Test
    void theTeacherCanLeaveTheScriptAndComeBack() {
        Presentation talk = of("## A\n    hanoi -n 3 --steps 4");
        talk.forward();
        talk.forward();
        talk.workspace().chooseSizes(5);
        talk.forward();
        assertThat(talk.shownSlide()).isEmpty();
        assertThat(talk.workspace().player().destination().moves()).isEqualTo(1);
        talk.resume();
        assertThat(talk.isOnScript()).isTrue();
        assertThat(talk.workspace().player().moment().position()).hasToString("3/2/1");

        talk.workspace().player().toEnd();
        assertThat(talk.stepsToHere()).hasValue(7);
        talk.forward();
        assertThat(talk.isOnScript()).as("a clicker alone is never stuck").isTrue();
    }

    @Test
    void aSlideThatTheTeachersNotationDoesNotSuitKeepsOnlyThePegs() {
        Lesson lesson = LessonParser.parse("## A\n    hanoi --puzzle adjacent -n 2 --at 8");
        Presentation talk = Presentation.apart(
                lesson, Notation.DEFAULT.with(Map.of(Notation.Setting.TARGET, "B", Notation.Setting.PEGS, "x,y,z")));
        assertThat(talk.workspace().player().moment().position()).hasToString("-/-/2 1");
        assertThat(talk.workspace().notation().pegs()).hasToString("x,y,z");
    }

    @Test
    void aQuestionIsNotAnsweredBeforeTheFirstClick() {
        Presentation talk = of("## How many?\n    hanoi -n 5\n\nGuess.");
        Picture board = Board.draw(
                talk.workspace(),
                talk.shownSlide(),
                new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH)),
                888,
                600);
        assertThat(Pictures.strings(board))
                .containsExactlyInAnyOrder("How many?", "Guess.", "A", "B", "C", "goal", "1", "2", "3", "4", "5");
    }

    @Test
    void norIsAComparison() {
        Presentation talk = of("## Which?\n    hanoi --puzzle two-colour -n 6 --compare");
        Picture board = Board.draw(
                talk.workspace(),
                talk.shownSlide(),
                new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH)),
                888,
                600);
        assertThat(Pictures.strings(board))
                .contains("Textbook", "Shortest")
                .noneMatch(text -> text.matches(".*2[34].*"));
    }
}
