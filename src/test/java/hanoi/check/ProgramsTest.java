package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.Peg;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each program in {@code programs.txt}, right and with the faults that any program can have. */
class ProgramsTest {
    static List<Program> programs() throws IOException {
        return Program.all();
    }

    static List<Program> oddPrograms() throws IOException {
        return Program.in("odd-programs.txt");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("oddPrograms")
    void aRightProgramIsNeverBlamed(Program program) {
        for (int disks = 2; disks <= 6; disks++) {
            String text = program.output(disks, Peg.C, (move, usual) -> usual);
            assertJudged(text, "--disks " + disks, "(shortest|unreadable) .*");
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("oddPrograms")
    void aFaultyProgramNeverPasses(Program program) {
        String fails = "(?!shortest|solved).*";
        assertJudged(program.output(4, Peg.B, (move, text) -> text), "--disks 4", fails);
        for (int faulty : List.of(1, 8, 15)) {
            assertJudged(program.output(4, Peg.C, (move, text) -> move == faulty ? "" : text), "--disks 4", fails);
            if (program.printsMoves()) {
                assertJudged(
                        program.output(4, Peg.C, (move, text) -> move == faulty ? text + text : text),
                        "--disks 4",
                        fails);
            }
        }
    }

    private static void assertJudged(String text, String options, String expected) {
        Report report = Checks.check(text, options);
        assertThat(Checks.summary(report))
                .as(() -> Checks.explained(report) + "\n" + text)
                .matches(expected);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void aRightProgramIsShortest(Program program) {
        for (int disks = program.least(); disks <= 5; disks++) {
            assertJudged(program.output(disks, Peg.C, (move, text) -> text), "", "shortest " + ((1 << disks) - 1));
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void aTowerOnTheMiddlePegIsOnTheWrongPeg(Program program) {
        assertJudged(program.output(3, Peg.B, (move, text) -> text), "", "wrong-peg 7");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void aProgramThatStopsEarlyIsUnfinished(Program program) {
        assertJudged(program.output(4, Peg.C, (move, text) -> move > 13 ? "" : text), "", "unfinished 13");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void aLostMoveIsNoticedWhereItMatters(Program program) {
        // A move that names no disk takes another one, and only the next is refused.
        assertJudged(
                program.output(4, Peg.C, (move, text) -> move == 7 ? "" : text),
                "--disks 4",
                (program.printsMoves() ? "illegal" : "unreadable") + " [67] line \\d+");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void aFurtherMoveToAnUnknownPegNeverPasses(Program program) {
        Program astray = new Program(Stream.concat(
                        program.parts().entrySet().stream()
                                .filter(part -> part.getKey().matches("pegs|move|state")),
                        Stream.of(Map.entry("name", "")))
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        part -> part.getValue().replaceAll("\\{(to|B|b)}", "9").replace("{drawing}", "9 | |\n"))));
        String damaged = astray.output(1, Peg.C, (move, text) -> text);

        assertJudged(
                program.output(4, Peg.C, (move, text) -> move == 8 ? text + damaged : text),
                "--disks 4",
                "(unreadable|illegal) .*");
    }
}
