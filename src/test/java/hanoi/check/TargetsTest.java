package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Rules;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.route.RouteFinder;
import hanoi.support.BadInputException;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Towers that go between other pegs than those asked for, and first lines that name another task. */
class TargetsTest {
    /** A shortest way from one peg to another, found by search and not by the textbook's recursion. */
    private static String solution(String puzzle, int from, int to, String names) {
        PuzzleType type = Catalogue.named(puzzle);
        Puzzle task = new Puzzle(puzzle, type.rules(), 3, towerOn(from, type), towerOn(to, type));
        String[] pegs = names.split(" ", -1);
        StringBuilder text = new StringBuilder();
        RouteFinder.to(task)
                .routeFrom(task.start())
                .movesAfter(BigInteger.ZERO)
                .forEachRemaining(move -> text.append("Move from %s to %s\n"
                        .formatted(pegs[move.from().index()], pegs[move.to().index()])));
        return text.toString();
    }

    private static Position towerOn(int peg, PuzzleType type) {
        return peg == 0 ? type.puzzle(3).start() : type.puzzle(3, new Peg(peg)).goal();
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "adjacent", "cyclic", "four-peg"})
    void everyPairOfPegsPassesWithAnyTargetAndBlamesNobodyWithout(String puzzle) {
        PuzzleType type = Catalogue.named(puzzle);
        for (Move ends : Rules.allLinked(type.rules().pegs()).links()) {
            for (String options : List.of("--puzzle " + puzzle, "--disks 3 --puzzle " + puzzle)) {
                for (String names : List.of("Paris Rome Oslo Bern", "A B C D")) {
                    String text =
                            solution(puzzle, ends.from().index(), ends.to().index(), names);
                    Report report = Checks.check(text, options + " --target any");

                    assertThat(Checks.summary(report))
                            .as(text)
                            .isEqualTo("shortest " + text.lines().count());
                    assertThat(report.moves().at(BigInteger.ZERO).position())
                            .isEqualTo(report.setup().puzzle().start());
                    assertThat(report.end()).isEqualTo(report.setup().puzzle().goal());
                }
                Report strict = Checks.check(
                        solution(puzzle, ends.from().index(), ends.to().index(), "A B C D"), options);
                boolean fromA = ends.from().equals(Peg.A);
                if (!fromA || ends.to().index() < type.rules().pegs() - 1) {
                    assertThat(strict.verdict()).as("%s", ends).isEqualTo(Verdict.WRONG_PEG);
                    assertThat(Checks.explained(strict))
                            .contains("sound solution", "--target " + (fromA ? ends.to() : "any"))
                            .doesNotContain("cause");
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "classic, CB CA BC CA, solved 4",
        "classic, CB CA, unfinished 2",
        "classic, CB CB CA, illegal 1 line 2",
        "classic, CB BC, unfinished 2",
        "adjacent, AB BC AB CB BC CB, solved 6",
        "adjacent, CB CA BA, illegal 1 line 2",
        "four-peg, DA DB AC CB, solved 4"
    })
    void anyTargetExcusesNothingElse(String puzzle, String moves, String expected) {
        String text = moves.replaceAll("(\\w)(\\w) ?", "$1 -> $2\n");
        assertThat(Checks.summary(Checks.check(text, "--disks 2 --target any --puzzle " + puzzle)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "--puzzle two-colour --disks 2, --disks 2, unfinished",
        "--puzzle two-colour --disks 2, '', shortest",
        "--puzzle two-colour --disks 2, --puzzle two-colour --disks 2, shortest",
        "--puzzle classic --disks 2 --goal \"-/1/2\", '', shortest",
        "--puzzle classic --disks 2 --goal \"-/1/2\", --disks 2 --goal -/1/2, shortest",
        "--puzzle classic --disks 2 --goal \"-/1/2\", --disks 2, unfinished",
        "--puzzle classic --disks 2 --goal \"-/1/2\", --target any, unfinished"
    })
    void aFirstLineChoosesOnlyWhatTheOptionsLeaveOpen(String header, String options, String verdict) {
        assertThat(Checks.summary(Checks.check("# hanoi " + header + "\nA -> B\nA -> C\n", options)))
                .isEqualTo(verdict + " 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--target any", "--disks 2 --target ANY", "--puzzle cyclic --target any"})
    void readingAnyTargetLeavesTheOptionsAsTheyWere(String typed) {
        Checks.Options options = Checks.Options.of(typed);
        Assignment first = options.assignment();

        assertThat(first.anyTarget()).isTrue();
        assertThat(first.target()).isEmpty();
        assertThat(options.assignment()).isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource({
        "--start 2/1/-, error.target.any",
        "--goal -/1/2, error.target.goal",
        "--puzzle two-colour, error.target.colours"
    })
    void anyTargetIsOnlyForOneWholeTower(String options, String key) {
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> Checks.assignment(options + " --target any"))
                .satisfies(refusal -> assertThat(refusal.message().key()).isEqualTo(key));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--disks=2 --target = B",
                "--compare --disks \"2\" --at 3 --target B --solver unknown",
                "--disks 2 Bob's 5\" “tower” -- @notes --goal \"-/2 1/-\"",
                "--disks 2 --target B --disks 5 --start ",
                "--target B --title \"my --disks 2 work\"",
                "--target B -n 5 --disks 2"
            })
    void aFirstLineMayHoldOtherWords(String header) {
        assertThat(Checks.check("# hanoi " + header + "\nA -> C\n", "").setup().puzzle())
                .isEqualTo(Catalogue.named("classic").puzzle(2, Peg.B));
    }
}
