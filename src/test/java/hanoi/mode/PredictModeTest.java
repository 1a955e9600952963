package hanoi.mode;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.explain.MoveExplainer;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.Setups;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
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
}
