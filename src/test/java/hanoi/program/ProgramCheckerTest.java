package hanoi.program;

import static hanoi.program.Checked.ENGLISH;
import static hanoi.program.Checked.blamed;
import static hanoi.program.Checked.disks;
import static hanoi.program.Checked.python;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.check.Assignment;
import hanoi.check.Verdict;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.program.fault.Fault;
import hanoi.program.fault.Job;
import hanoi.support.Message;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramCheckerTest {
    private static final String FUNCTION = """
            def hanoi(n, a, b, c):
                if n == 0:
                    return
                hanoi(n - 1, a, c, b)
                print(a, 'to', c)
                hanoi(n - 1, b, a, c)
            """;
    private static final String CALL = "hanoi(3, 'A', 'B', 'C')\n";
    private static final String RIGHT = FUNCTION + CALL;

    private static CheckedProgram handedIn(String file) {
        return python(Checked.read(Checked.RESOURCES.resolve("handed-in").resolve(file)), disks(3));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 6})
    void aProgramWithItsOwnNumberOfDisksIsToldSo(int asked) {
        assertThat(python(RIGHT, disks(asked)).report().notes())
                .contains(Message.of("ran.fixed-size", 3, asked))
                .noneMatch(note -> note.key().startsWith("cause."));
    }

    @Test
    void itsReportStillLeadsWithTheStrayMove() {
        assertThat(python(RIGHT, disks(2)).report().lead().key()).isEqualTo("ran.move.strayed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"input()", "sys.stdin.read()"})
    void oneThatReadsTheNumberIsNot(String read) {
        String source = "import sys\n" + RIGHT.replace("hanoi(3", "hanoi(int(" + read + ") - 1");
        assertThat(python(source, disks(4)).report().notes())
                .extracting(Message::key)
                .contains("cause.fewer")
                .doesNotContain("ran.fixed-size");
    }

    private static List<Integer> linesOfMoves(CheckedProgram checked) {
        return checked.moves().stream()
                .map(move -> move.step().orElseThrow().line())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plain-no-swap/plain.py | Line 5 sends disks 1–2 to the wrong peg | They must wait on B, so that disk 3 can go to C.
            plain-same-size/plain.py | Line 5 asks for too many disks | This step must carry disks 1–2, but it asks for 3 disks.
            plain-prints-backwards/plain.py | Line 6 sends disk 2 the wrong way | This call must move disk 2 from A to B.
            prints-last/hanoi.py | Line 6 moves disk 2 too late | It must move after disk 1 has gone to C, and before anything comes back.
            no-second-call/hanoi.py | No line takes disk 1 from C to B | It is waiting on C, and must go on top of disk 2 on B.
            no-base-case/hanoi.py | No base case stops the calls | A call for no disks has nothing to carry, so it must return at once or never be made.
            """)
    void aFaultIsPutIntoWords(String file, String headline, String reason) {
        Fault fault = handedIn(file).fault().orElseThrow();
        assertThat(ENGLISH.get(fault.headline())).isEqualTo(headline);
        assertThat(ENGLISH.get(fault.reason())).isEqualTo(reason);
    }

    @Test
    void aFaultShowsWhatWasNeededBesideWhatWasAsked() {
        CheckedProgram checked = handedIn("plain-no-swap/plain.py");
        Fault fault = checked.fault().orElseThrow();
        assertThat(fault.rows()).extracting(Fault.Row::line).containsExactly(5, 6, 7);
        assertThat(fault.rows()).extracting(Fault.Row::isRight).containsExactly(false, true, true);
        assertThat(fault.rows().get(0).needed()).contains(new Job(true, 2, Peg.A, Peg.B));
        assertThat(fault.rows().get(0).asked()).contains(new Job(true, 2, Peg.A, Peg.C));
        assertThat(checked.roles().pegParameters()).containsExactly("a", "b", "c");
        assertThat(checked.roles().jobs().get(fault.call().orElseThrow())).isEqualTo(new Job(true, 3, Peg.A, Peg.C));
        assertThat(checked.report().moves().length()).isEqualTo(1);
        assertThat(checked.moves()).hasSize(7);
    }

    @Test
    void aSoundSolutionToAnotherPegIsNotBlamed() {
        for (String pegs : List.of("'A', 'C', 'B'", "'C', 'B', 'A'", "'B', 'A', 'C'")) {
            for (int count : List.of(3, 4)) {
                CheckedProgram checked = python(FUNCTION + "hanoi(3, " + pegs + ")\n", disks(count));
                assertThat(checked.report().verdict().passes()).isFalse();
                assertThat(checked.fault()).as(pegs).isEmpty();
            }
        }
    }

    @Test
    void anErrorAfterAWholeSolutionDoesNotPass() {
        CheckedProgram checked = python(RIGHT + "print(total)\n", Assignment.OPEN);
        assertThat(checked.report().verdict()).isEqualTo(Verdict.UNFINISHED);
        assertThat(checked.report().message())
                .isEqualTo(checked.trace().ending().reason());
        assertThat(blamed(checked)).isEqualTo("8");
    }

    @Test
    void askingAgainAfterAWholeSolutionPasses() {
        CheckedProgram checked =
                python(FUNCTION + "while True:\n    hanoi(int(input('Disks ')), 'A', 'B', 'C')\n", disks(3));
        assertThat(checked.report().verdict()).isEqualTo(Verdict.SHORTEST);
        assertThat(checked.fault()).isEmpty();
    }

    @Test
    void aFunctionThatIsNeverCalledIsShownACall() {
        assertThat(ENGLISH.get(python(FUNCTION, disks(3)).report().message())).endsWith(CALL.strip());
        assertThat(ENGLISH.get(python("def go(src, dst, aux, n):\n    pass\n", disks(4))
                        .report()
                        .message()))
                .endsWith("go('A', 'C', 'B', 4)");
    }

    @Test
    void theMovesAreThoseOfTheAttemptThatIsJudged() {
        String source = FUNCTION + "for n in 2, 3, 1:\n    print(n, 'disks:')\n    hanoi(n, 'x', 'y', 'z')\n";
        CheckedProgram right = python(source, disks(3));
        assertThat(right.moves()).extracting(TracedMove::move).isEqualTo(Move.parseAll("AC AB CB AC BA BC AC"));
        assertThat(right.roles().pegParameters()).containsExactly("a", "b", "c");
        assertThat(blamed(python(source.replace("b, a, c", "b, c, a"), disks(3))))
                .isEqualTo("6");
    }

    @Test
    void movesOnOneLineBelongToTheirOwnSteps() {
        String source =
                "print('Moves:', end=' ')\nprint('A->B', end=', ')\nprint('A', end='->')\nprint('C, B->C', end='')\nprint()\n";
        CheckedProgram checked = python(source, disks(2));
        assertThat(linesOfMoves(checked)).containsExactly(2, 4, 4);
        assertThat(checked.isRecursive()).isFalse();
    }

    @Test
    void withNoMovesPrintedTheListsAreTheTowers() {
        CheckedProgram checked = python(Checked.read(Checked.RESOURCES.resolve("shapes/lists.py")), Assignment.OPEN);
        assertThat(checked.report().verdict()).isEqualTo(Verdict.SHORTEST);
        assertThat(linesOfMoves(checked)).hasSize(15).containsOnly(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            print(a, 'to', c) | print('Disk', n + 1, 'from', a, 'to', c) | 5
            print(a, 'to', c) | print(a, 'to', c); print(a, 'to', c) | 5
            print(a, 'to', c) | print('a', 'to', 'c') | 5
            n == 0 | n == 1 | 2
            return | pass | 2
            hanoi(n - 1, b, a, c) | hanoi(n - 1, b, a) | 6
            hanoi(n - 1, a, c, b) | pass | 1
            """)
    void otherSlipsAreBlamed(String right, String wrong, String line) {
        assertThat(blamed(python(RIGHT.replace(right, wrong), disks(3)))).isEqualTo(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            text = a + ' to ' + b  | print(text)           | x + ' to ' + y | 5
            text = a + ' to '      | print(text + b)       | x + ' to ' + y | 6
            pass                   | print(describe(a, c)) | y + ' to ' + x | 9
            text = describe(a, c)  | print(text)           | y + ' to ' + x | 9
            text = describe(c, a)  | print(text)           | x + ' to ' + y | 5
            pass                   | print(describe(a, c), 'to', b) | x     | 6
            pass                   | print(describe(c, a)) | x + ' to ' + y | 6
            """)
    void theLineThatWordsAMoveIsBlamed(String first, String second, String described, String line) {
        String source = FUNCTION.replace("print(a, 'to', c)", first + "\n    " + second)
                + "def describe(x, y):\n    return " + described + "\n" + CALL;
        assertThat(blamed(python(source, disks(3)))).isEqualTo(line);
    }

    @Test
    void aReturnThatCutsOffTheRestIsBlamed() {
        String source = """
                def hanoi(n, a, b, c):
                    if n == 1:
                        print(a, 'to', c)
                    else:
                        return hanoi(n - 1, a, c, b)
                        # Now the largest.
                        print(a, 'to', c)
                        hanoi(n - 1, b, a, c)
                """ + CALL;
        Fault fault = python(source, disks(3)).fault().orElseThrow();
        assertThat(fault.line().number()).isEqualTo(5);
        assertThat(ENGLISH.get(fault.reason())).startsWith("This call returns before it has carried");
        assertThat(blamed(python(RIGHT.replace("hanoi(n - 1, b, a, c)", "return"), disks(3))))
                .isEqualTo("1");
    }

    @Test
    void aVerdictNamesNoLineOfTheOutput() {
        CheckedProgram checked = python("print('A to C\\nA to C')\n", disks(2));
        assertThat(ENGLISH.get(checked.report().message())).startsWith("Move 2 (A to C) is not allowed");
        assertThat(checked.report().mistake().orElseThrow().line()).isEqualTo(2);
    }

    @Test
    void aLoopInPlaceOfTheSecondCallIsNotBlamed() {
        String source = """
                def hanoi(n, a, b, c):
                    while n > 0:
                        hanoi(n - 1, a, c, b)
                        print(a, 'to', c)
                        n, a, b = n - 1, b, a
                """ + CALL;
        assertThat(python(source, disks(3)).report().verdict()).isEqualTo(Verdict.SHORTEST);
        assertThat(python(source, disks(4)).fault()).isEmpty();
        assertThat(python(source.replace("n - 1, b, a", "n - 1, a, b"), disks(3))
                        .fault())
                .isEmpty();
    }

    @Test
    void noLineIsBlamedWhereThreeAreWrong() {
        String source = RIGHT.replace("a, c, b", "b, b, a")
                .replace("b, a, c", "c, c, a")
                .replace("a, 'to', c", "c, 'to', a");
        assertThat(python(source, disks(3)).fault()).isEqualTo(Optional.empty());
    }
}
