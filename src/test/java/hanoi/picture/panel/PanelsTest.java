package hanoi.picture.panel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hanoi.mode.Workspace;
import hanoi.model.Peg;
import hanoi.model.Tower;
import hanoi.picture.board.Board;
import hanoi.picture.board.BoardGeometry;
import hanoi.picture.board.CarriedPile;
import hanoi.picture.draw.Point;
import hanoi.picture.draw.Rgb;
import hanoi.picture.draw.TextStyle;
import hanoi.picture.draw.Typeface;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.timeline.Frame;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.Flight;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PanelsTest {
    private static Setup setup(String puzzle, int sizes) {
        return Setup.of(Catalogue.named(puzzle), sizes);
    }

    @Test
    void everyMoveOnTheMapIsEquallyLong() {
        StateGraph graph = new StateGraph(setup("classic", 5).puzzle());
        assertThat(graph.edges())
                .hasSize(3 * (243 - 1) / 2)
                .allSatisfy(road -> assertThat(graph.nodes()
                                .get(road.from())
                                .distanceTo(graph.nodes().get(road.to())))
                        .isCloseTo(1.0 / 31, within(1e-9)));
    }

    @ParameterizedTest
    @CsvSource({"4, 16, 81", "7, 128, 2187", "8, 32, 243", "64, 32, 243"})
    void classicRunsDownOneSideAndAdjacentVisitsEveryPoint(int sizes, int side, int all) {
        StateGraph graph = new StateGraph(setup("classic", sizes).puzzle());
        Point a = graph.corner(Peg.A);
        Point c = graph.corner(Peg.C);
        assertThat(GraphRoute.of(setup("classic", sizes).timeline(), graph).visits())
                .hasSize(side)
                .extracting(stop -> graph.nodes().get(stop.node()))
                .allSatisfy(point ->
                        assertThat(a.distanceTo(point) + point.distanceTo(c)).isCloseTo(1, within(1e-9)));
        assertThat(GraphRoute.of(setup("adjacent", sizes).timeline(), graph).visits())
                .extracting(GraphRoute.Visit::node)
                .hasSize(all)
                .doesNotHaveDuplicates();
    }

    @Test
    void aSmallTreeIsWholeWithANodeForEachMove() {
        Timeline timeline = setup("classic", 6).timeline();
        assertThat(frames(VisibleSubtree.around(timeline, timeline.root().orElseThrow(), List.of())))
                .hasSize(63);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "adjacent", "two-colour", "three-colour"})
    void aLargeTreeIsAWindowThatHoldsTheCurrentCall(String puzzle) {
        Timeline timeline = setup(puzzle, 100).timeline();
        Random random = new Random(7);
        for (int i = 0; i < 40; i++) {
            Moment moment =
                    timeline.at(StepUnit.LINE, new BigInteger(1 + random.nextInt(100), random).add(BigInteger.ONE));
            assertThat(frames(VisibleSubtree.around(timeline, timeline.root().orElseThrow(), moment.stack())))
                    .hasSizeLessThan(32)
                    .contains(moment.innermost().orElseThrow());
        }
    }

    private static List<Frame> frames(VisibleSubtree branch) {
        return Stream.concat(
                        Stream.of(branch.frame()), branch.children().stream().flatMap(child -> frames(child).stream()))
                .toList();
    }

    @Test
    void aPileSteppedOverIsOnePieceWithItsLargestSizeReversed() {
        Workspace workspace = new Workspace(setup("three-colour", 3));
        workspace.stepping().stepper().over();
        Flight flight = workspace.player().flight();
        CarriedPile carry = CarriedPile.between(
                        flight.from().position(), flight.to().position())
                .orElseThrow();
        assertThat(Tower.of(carry.lifted())).hasToString("2b 2y 2r 1b 1y 1r");
        assertThat(Tower.of(carry.landed())).hasToString("2r 2y 2b 1b 1y 1r");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 10, 64})
    void aPieceOfAnyHeightClearsWhatStaysAndKeepsUnderTheCaption(int disks) {
        BoardGeometry geometry = Board.geometry(setup("classic", disks).puzzle(), 888, 582);
        for (int piece = 1; piece <= disks; piece++) {
            BoardGeometry sunk = geometry.withRoomForPile(piece);
            assertThat(sunk.pegTop()).isLessThan(geometry.floor() - (disks - piece) * geometry.thickness());
            assertThat(sunk.pegTop() - piece * geometry.thickness())
                    .isGreaterThan(geometry.area().y());
        }
    }

    @Test
    void chineseBreaksBeforeABracketAndNeverAfterOne() {
        TextStyle style = new TextStyle(Typeface.REGULAR, 10, Rgb.BLACK);

        assertThat(style.wrap("这些是三色（three-colour）", 90)).containsExactly("这些是三色", "（three-colour）");
        assertThat(style.wrap("一二三（四五）", 41)).containsExactly("一二三", "（四五）");
    }
}
