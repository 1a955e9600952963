package hanoi.mode;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.explain.MoveExplainer;
import hanoi.mode.explain.Question;
import hanoi.picture.Pictures;
import hanoi.picture.board.Board;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.picture.draw.Picture;
import hanoi.picture.draw.Shape;
import hanoi.picture.panel.Panel;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.Setups;
import hanoi.support.BackgroundTasks;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PredictModeTest {
    private static String explained(Setup setup, int move, Language language) {
        Timeline timeline = setup.timeline();
        return Messages.in(language)
                .get(MoveExplainer.of(timeline.at(BigInteger.valueOf(move)), timeline, setup.puzzle()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | disk 3 must reach C, so disks 1–2 go to B first; disk 2 must reach B for now, so disk 1 goes to C first
            2 | disk 1 is out of the way, so disk 2 can go to B
            3 | disk 2 has arrived, so disk 1 follows it to B
            4 | disks 1–2 are out of the way, so disk 3 can go to C
            5 | disk 3 has arrived, so disks 1–2 follow it to C; disk 2 must reach C, so disk 1 goes to A first
            """)
    void aMoveIsExplainedFromItsCalls(int move, String explanation) {
        assertThat(explained(Setup.of(Catalogue.named("classic"), 3), move, Language.ENGLISH))
                .isEqualTo(explanation);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 | disk 2 has arrived, so disk 1 follows it to B
            4 | disks 1–2 are out of the way, so disks 3–4 can go to D; disk 4 must reach D, so disk 3 goes to C first
            5 | disk 3 is out of the way, so disk 4 can go to D
            6 | disk 4 has arrived, so disk 3 follows it to D
            """)
    void aMoveOnFourPegsNamesTheLargerDisks(int move, String explanation) {
        assertThat(explained(Setup.of(Catalogue.named("four-peg"), 4), move, Language.ENGLISH))
                .isEqualTo(explanation);
    }

    static Stream<Named<Setup>> setups() {
        return Setups.at(1, 2, 4);
    }

    @ParameterizedTest
    @MethodSource("setups")
    void everyMoveOfEverySolverHasAnExplanation(Setup setup) {
        for (int move = 1; move <= setup.timeline().length().intValueExact(); move++) {
            assertThat(explained(setup, move, Language.CHINESE))
                    .containsPattern("[A-D]")
                    .doesNotContain("{");
        }
    }

    @Test
    void aPegThatIsNotTheGoalIsSaidToBeForNow() {
        assertThat(explained(Setup.of(Catalogue.named("three-colour"), 3), 1, Language.ENGLISH))
                .startsWith("red disk 3 must reach B for now");
    }

    private static PredictMode predicting(Setup setup, StepSize size) {
        return (PredictMode) new Workspace(
                        Bookmark.of(setup)
                                .withMode(ModeId.PREDICT)
                                .withStepSize(size)
                                .withPanel(PanelId.CODE),
                        new BackgroundTasks())
                .mode();
    }

    private static List<String> labels(Question question) {
        return question.choices().stream()
                .map(choice -> Messages.in(Language.ENGLISH).get(choice.label()))
                .toList();
    }

    @Test
    void byLineItAsksForArgumentsAndForWhereTheCallerGoesOn() {
        PredictMode mode = predicting(Setup.of(Catalogue.named("classic"), 2), StepSize.LINE);
        List<String> answers = new ArrayList<>();
        assertThat(mode.headline().detail().key()).isEqualTo("predict.onward");
        mode.forward();
        Question first = mode.asked().orElseThrow();
        assertThat(labels(first))
                .containsExactlyInAnyOrder(
                        "hanoi(1, A, C, B)", "hanoi(2, A, C, B)", "hanoi(1, A, B, C)", "hanoi(1, C, A, B)");

        mode.answer(labels(first).indexOf("hanoi(1, A, B, C)"));
        assertThat(Messages.in(Language.ENGLISH).get(mode.headline().detail()))
                .isEqualTo("That would carry disk 1 from A to C");
        while (mode.asked().isPresent()) {
            Question question = mode.asked().get();
            answers.add(labels(question).get(question.right()));
            mode.answer(question.right());
            assertThat(mode.answered()).contains(question);
            mode.forward();
        }

        assertThat(answers).containsExactly("hanoi(1, A, C, B)", "At line 6", "hanoi(1, B, A, C)", "It returns too");
        assertThat(mode.headline().detail().key()).isNotEqualTo("predict.onward");
        assertThat(mode.player().destination().position())
                .isEqualTo(mode.puzzle().goal());
    }

    @ParameterizedTest
    @MethodSource("setups")
    void everyQuestionHasDistinctChoicesAndTheWayBackIsTheWayThere(Setup setup) {
        for (StepSize size : List.of(StepSize.MOVE, StepSize.LINE)) {
            PredictMode mode = predicting(setup, size);
            Deque<List<Object>> seen = new ArrayDeque<>();
            Set<Integer> places = new HashSet<>();
            Supplier<List<Object>> view = () -> List.of(mode.player().destination(), mode.asked(), mode.answered());
            while (seen.size() < 60
                    && !mode.player()
                            .destination()
                            .position()
                            .equals(mode.puzzle().goal())) {
                mode.asked().ifPresent(question -> {
                    assertThat(labels(question))
                            .doesNotHaveDuplicates()
                            .hasSizeBetween(2, 4)
                            .noneMatch(label -> label.endsWith(" 0"));
                    places.add(question.right());
                });
                seen.push(view.get());
                mode.forward();
                mode.player().land();
            }
            assertThat(places).hasSizeGreaterThanOrEqualTo(seen.size() > 20 ? 2 : 0);
            for (List<Object> earlier : seen) {
                mode.back();
                mode.player().land();
                assertThat(view.get()).isEqualTo(earlier);
            }
        }
    }

    @Test
    void whileItAsksNothingOnScreenGivesTheAnswerAway() {
        Appearance appearance = new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH));
        Workspace workspace = new Workspace(Setup.of(Catalogue.named("classic"), 3));
        workspace.player().seek(BigInteger.ONE);
        Predicate<Shape> isArrow =
                shape -> shape instanceof Shape.Line && shape.colour().equals(Palette.LIGHT.accent());
        assertThat(Board.draw(workspace, appearance, 900, 600).shapes()).anyMatch(isArrow);

        workspace.enter(ModeId.PREDICT);
        workspace.stepping().setSize(StepSize.LINE);

        Picture board = Board.draw(workspace, appearance, 900, 600);
        assertThat(board.shapes()).noneMatch(isArrow);
        assertThat(Pictures.strings(board)).contains("At line 6").noneMatch(text -> text.contains("Park"));
        assertThat(Pictures.strings(Panel.create(workspace.panels().visible()).draw(workspace, appearance, 400, 600)))
                .anyMatch(text -> text.startsWith("Waiting"))
                .noneMatch(text -> text.contains("line 6"));
    }
}
