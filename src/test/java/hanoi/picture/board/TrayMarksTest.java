package hanoi.picture.board;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.Workspace;
import hanoi.model.Tray;
import hanoi.picture.Pictures;
import hanoi.picture.draw.Appearance;
import hanoi.picture.draw.Palette;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.timeline.Event;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import hanoi.timeline.play.Flight;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrayMarksTest {
    @ParameterizedTest
    @CsvSource({
        "two-colour, 8, turned over, back",
        "two-colour, 14, size 2 turned back, turned over",
        "three-colour, 12, turned over, turned back",
        "three-colour, 24, turned back, turned over",
        "three-colour, 24, and turn back, turn over"
    })
    void disksInTheirFirstOrderHaveTurnedBack(String puzzle, int move, String said, String unsaid) {
        Workspace workspace = new Workspace(Setup.of(Catalogue.named(puzzle), 3));
        workspace.player().seek(BigInteger.valueOf(move));
        Appearance appearance = new Appearance(Palette.LIGHT, Messages.in(Language.ENGLISH));

        assertThat(String.join(" ", Pictures.strings(Board.draw(workspace, appearance, 1024, 768))))
                .contains(said)
                .doesNotContain(unsaid, "third peg");
    }

    @Test
    void aLineOutlinesOnlyTheDisksThatItMovesOrHandsOn() {
        Timeline timeline = Setup.of(Catalogue.named("two-colour"), 3).timeline();
        Moment calling = Stream.iterate(BigInteger.ONE, BigInteger.ONE::add)
                .map(line -> timeline.at(StepUnit.LINE, line))
                .filter(moment -> moment.event() instanceof Event.Calling)
                .findFirst()
                .orElseThrow();

        assertThat(outlinedSizes(timeline, timeline.at(StepUnit.LINE, BigInteger.ONE)))
                .isEmpty();
        assertThat(outlinedSizes(timeline, calling)).containsExactly(1, 1, 2, 2);
        assertThat(outlinedSizes(timeline, timeline.at(BigInteger.valueOf(3)))).containsExactly(2);
        assertThat(outlinedSizes(timeline, timeline.at(BigInteger.valueOf(7)))).containsExactly(3, 3);
    }

    private static List<Integer> outlinedSizes(Timeline timeline, Moment moment) {
        return TrayMarks.of(
                        timeline,
                        Flight.restingAt(moment),
                        timeline.plan().stepAt(moment).orElseThrow())
                .outliningLine(
                        moment,
                        moment.innermost().orElseThrow().signature(),
                        timeline.plan().stepAt(moment))
                .outlined()
                .stream()
                .map(Tray::size)
                .sorted()
                .toList();
    }
}
