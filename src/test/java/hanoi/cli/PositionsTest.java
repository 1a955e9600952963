package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionsTest {
    @Test
    void startAndGoalWorkOnEveryCommand() {
        assertThat(Outcome.printed("count --start", "3/2/1")).isEqualTo("5\n");
        assertThat(Outcome.printed("solve --format pairs --goal", "2/1/-")).isEqualTo("A B\n");
        assertThat(Outcome.printed("show --json --at end --puzzle two-colour --start", "1b/1y/-", "--goal", "1y/1b/-"))
                .contains("\"after\":\"3\"", "1y/1b/-");
        assertThat(Outcome.printed("count --start", "-/-/2 1")).isEqualTo("0\n");
    }

    @Test
    void aLargeColourRouteIsCountedExactly() {
        Outcome outcome =
                Outcome.of("count --puzzle three-colour --goal", "-/-/5b 5y 5r 4b 4y 4r 3b 3y 3r 2b 2y 2r 1b 1y 1r");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.err()).isEmpty();
        assertThat(Outcome.printed("count --puzzle colour-swap -n 200")).isEqualTo("6575937488683940020264147877585\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count --start                     | 1 2/-/-   | disk 2 lies on disk 1
            count --start                     | 3/1/-     | disk 2 is missing
            count --start                     | 2 1/1/-   | disk 1 appears twice
            count --start                     | 2 1/-     | is not 3 pegs
            count --start                     | 1b/1y/-   | "1b" is not a disk of classic
            count --start                     | 0/-/-     | "0" is not a disk
            count --start                     | 101/-/-   | size 101 is too large
            count --puzzle two-colour --start | 1b/-/-    | yellow disk 1 is missing
            count --start 1/-/- --goal        | 2/1/-     | disk 2 is in the goal but not in the start
            count -n 4 --start                | 2/1/-     | has 2 disks, not 4
            count --solver textbook --start   | 2/1/-     | works only from the usual start
            code --language c --start         | 2/1/-     | has no listing
            """)
    void anImpossiblePositionIsRefusedWithItsDiskNamed(String line, String position, String message) {
        Outcome outcome = Outcome.of(line, position);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(message);
    }
}
