package hanoi.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hanoi.lesson.Lesson;
import hanoi.model.Peg;
import hanoi.model.Tower;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.timeline.Flight;
import hanoi.timeline.Frame;
import hanoi.timeline.Grain;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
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
        Atlas atlas = new Atlas(setup("classic", 5).puzzle());
        assertThat(atlas.roads())
                .hasSize(3 * (243 - 1) / 2)
                .allSatisfy(road -> assertThat(atlas.places()
                                .get(road.from())
                                .distanceTo(atlas.places().get(road.to())))
                        .isCloseTo(1.0 / 31, within(1e-9)));
    }

    @ParameterizedTest
    @CsvSource({"4, 16, 81", "7, 128, 2187", "8, 32, 243", "64, 32, 243"})
    void classicRunsDownOneSideAndAdjacentVisitsEveryPoint(int sizes, int side, int all) {
        Atlas atlas = new Atlas(setup("classic", sizes).puzzle());
        Point a = atlas.corner(Peg.A);
        Point c = atlas.corner(Peg.C);
        assertThat(Track.of(setup("classic", sizes).timeline(), atlas).stops())
                .hasSize(side)
                .extracting(stop -> atlas.places().get(stop.place()))
                .allSatisfy(point ->
                        assertThat(a.distanceTo(point) + point.distanceTo(c)).isCloseTo(1, within(1e-9)));
        assertThat(Track.of(setup("adjacent", sizes).timeline(), atlas).stops())
                .extracting(Track.Stop::place)
                .hasSize(all)
                .doesNotHaveDuplicates();
    }

    @Test
    void aSmallTreeIsWholeWithANodeForEachMove() {
        Timeline timeline = setup("classic", 6).timeline();
        assertThat(frames(Branch.around(timeline, timeline.root().orElseThrow(), List.of())))
                .hasSize(63);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "adjacent", "two-colour", "three-colour"})
    void aLargeTreeIsAWindowThatHoldsTheCurrentCall(String puzzle) {
        Timeline timeline = setup(puzzle, 100).timeline();
        Random random = new Random(7);
        for (int i = 0; i < 40; i++) {
            Moment moment =
                    timeline.at(Grain.LINE, new BigInteger(1 + random.nextInt(100), random).add(BigInteger.ONE));
            assertThat(frames(Branch.around(timeline, timeline.root().orElseThrow(), moment.stack())))
                    .hasSizeLessThan(32)
                    .contains(moment.innermost().orElseThrow());
        }
    }

    private static List<Frame> frames(Branch branch) {
        return Stream.concat(
                        Stream.of(branch.frame()), branch.children().stream().flatMap(child -> frames(child).stream()))
                .toList();
    }

    @Test
    void aPileSteppedOverIsOnePieceWithItsLargestSizeReversed() {
        Lesson lesson = new Lesson(setup("three-colour", 3));
        lesson.stepper().over();
        Flight flight = lesson.player().flight();
        Carry carry =
                Carry.between(flight.from().position(), flight.to().position()).orElseThrow();
        assertThat(Tower.of(carry.lifted())).hasToString("2b 2y 2r 1b 1y 1r");
        assertThat(Tower.of(carry.landed())).hasToString("2r 2y 2b 1b 1y 1r");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 10, 64})
    void aPieceOfAnyHeightClearsWhatStaysAndKeepsUnderTheCaption(int disks) {
        Rack rack = Board.rack(setup("classic", disks).puzzle(), 888, 582);
        for (int piece = 1; piece <= disks; piece++) {
            Rack sunk = rack.clearing(piece);
            assertThat(sunk.pegTop()).isLessThan(rack.floor() - (disks - piece) * rack.thickness());
            assertThat(sunk.pegTop() - piece * rack.thickness())
                    .isGreaterThan(rack.area().y());
        }
    }

    @Test
    void chineseBreaksBeforeABracketAndNeverAfterOne() {
        Type type = new Type(Face.REGULAR, 10, Ink.BLACK);

        assertThat(type.wrap("这些是三色（three-colour）", 90)).containsExactly("这些是三色", "（three-colour）");
        assertThat(type.wrap("一二三（四五）", 41)).containsExactly("一二三", "（四五）");
    }
}
