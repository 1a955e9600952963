package hanoi.solver;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.Move;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The tables come from a separate model of the puzzles, which shares no code with Hanoi. */
class KnownAnswersTest {
    @ParameterizedTest(name = "{0}, {1}, {2} disks")
    @CsvFileSource(resources = "counts.tsv", delimiter = '\t', numLinesToSkip = 1)
    void counts(String puzzle, String solver, BigInteger disks, BigInteger moves) {
        assertThat(timeline(puzzle, solver, disks).length()).isEqualTo(moves);
    }

    @ParameterizedTest(name = "{0}, {1}, {2} disks")
    @CsvFileSource(resources = "moves.tsv", delimiter = '\t', numLinesToSkip = 1)
    void moves(String puzzle, String solver, BigInteger disks, String moves) {
        assertThat(timeline(puzzle, solver, disks).movesAfter(BigInteger.ZERO))
                .toIterable()
                .containsExactlyElementsOf(Move.parseAll(moves));
    }

    @ParameterizedTest(name = "{0}, {1}, {2} disks, after {3}")
    @CsvFileSource(resources = "positions.tsv", delimiter = '\t', numLinesToSkip = 1)
    void positions(String puzzle, String solver, BigInteger disks, BigInteger after, String position) {
        assertThat(timeline(puzzle, solver, disks).at(after).position()).hasToString(position);
    }

    @ParameterizedTest(name = "{0}, {1} disks, to {2}")
    @CsvFileSource(resources = "targets.tsv", delimiter = '\t', numLinesToSkip = 1)
    void countsToEachTarget(String puzzle, String disks, String target, BigInteger moves) {
        Setup setup = SetupParser.parse(puzzle, disks, null, null, target);

        assertThat(setup.algorithm()).isPresent();
        assertThat(setup.timeline().length()).isEqualTo(moves);
    }

    private static Timeline timeline(String puzzle, String solver, BigInteger disks) {
        PuzzleType type = Catalogue.named(puzzle);
        return Setup.of(type, type.sizesOf(disks)).with(type.solver(solver)).timeline();
    }
}
