package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.Peg;
import hanoi.support.ProgressListener;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Texts that are learnt from their beginning only, and lines that come in pieces. */
class LongTextsTest {
    static List<Program> programs() throws IOException {
        return Program.all();
    }

    private static String output(int disks, String move, BiFunction<Integer, String, String> fault) {
        return new Program(Map.of("move", move)).output(disks, Peg.C, fault);
    }

    private static String unchanged(int move, String text) {
        return text;
    }

    private static String summary(String text) {
        return Checks.summary(Checks.check(text, ""));
    }

    private static void assertShortest(String text, int disks) {
        Report report = Checks.check(text, "");
        assertThat(Checks.summary(report))
                .as(() -> Checks.explained(report) + "\n" + text.substring(0, Math.min(300, text.length())))
                .isEqualTo("shortest " + ((1 << disks) - 1));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void aRightProgramIsShortestAtLength(Program program) {
        assertShortest(program.output(11, Peg.C, LongTextsTest::unchanged), 11);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void onOneLineMovesAreReadAtAnyLengthOrNeverPass(Program program) {
        for (String separator : List.of(" ", "; ")) {
            for (int disks : List.of(4, 11)) {
                String text = program.output(disks, Peg.C, (move, lines) -> lines.replace("\n", separator));
                if (program.isReadWhenJoinedBy(separator)) {
                    assertShortest(text, disks);
                } else {
                    assertThat(summary(text))
                            .as(() -> Checks.explained(Checks.check(text, "")))
                            .matches("unreadable [012]( line \\d)?");
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{from}{to} ",
                "第{move}步：把{disk}号盘从{from}移到{to}",
                "Step {move}, disk {disk} from {from} to {to} ",
                "Move disk {disk}\nfrom {from}\nto {to}\n",
                "{\n  \"step\": {move},\n  \"from\": \"{from}\",\n  \"to\": \"{to}\"\n},\n",
                """
 Moving disk {disk} from {from} to {to}, which takes a good while when it is as heavy as this
 Moved disk {disk} from {from} to {to}
 """
            })
    void aSampleMayEndAnywhereInAMove(String move) {
        for (int banner = 0; banner < 3; banner++) {
            assertShortest("Tower of Hanoi\n".repeat(banner) + output(13, move, LongTextsTest::unchanged), 13);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {", ", ",\n"})
    void theKeysOfJsonMayChangeTheirOrderAtAnyLength(String separator) {
        String text = output(12, "\"disk\": {disk}#\"from\": \"{from}\"#\"to\": \"{to}\"", (move, members) -> {
            List<String> shuffled = Arrays.asList(members.split("#", -1));
            Collections.shuffle(shuffled, new Random(997L * move * move));
            return "{" + String.join(", ", shuffled) + "}" + separator;
        });
        assertShortest("[" + text + "]", 12);
    }

    @Test
    void anOverflowIsNamedLongAfterTheReadingHasStopped() {
        String text = "Move disk 1 from A to C\n" + "Move disk -1 from A to B\nMove disk 1 from A to C\n".repeat(9000)
                + "java.lang.StackOverflowError\n";
        assertThat(Checks.explained(Checks.check(text, "--disks 3"))).contains("Line 18002", "no base case");
    }

    @ParameterizedTest
    @CsvSource({
        "'\\n', 3000, '', unread.beginning",
        "'n = 2\\nA -> B\\nA -> C\\nB -> C\\n', 1001, '', unread.runs",
        "'wait ', 2100000, 'A -> B\\nA -> C\\n', unread.endless"
    })
    void aTextBeyondALimitSaysWhich(String repeated, int times, String first, String key) {
        String text = first.translateEscapes() + repeated.translateEscapes().repeat(times);

        assertThat(Checks.check(text, "").message().key()).isEqualTo(key);
    }

    @Test
    void thePiecesOfOneEndlessWordAreNoPegs() {
        assertThat(summary("abc".repeat(100_000))).isEqualTo("unreadable 0");
    }

    @Test
    void aPieceNeverEndsWithinANumber() {
        assertShortest(
                output(
                        13,
                        "# disk {disk} from {from} to {to} ",
                        (move, text) -> text.replace("#", "%,d.".formatted(move))),
                13);
    }

    @ParameterizedTest
    @ValueSource(ints = {280, 295, 300, 900})
    void movesAreFoundAfterALongBanner(int lines) {
        assertShortest(
                "Tower of Hanoi\n".repeat(lines)
                        + output(11, "Move disk {disk} from {from} to {to}\n", LongTextsTest::unchanged),
                11);
    }

    @Test
    void aWordingThatComesLateInTheSampleIsLearnt() {
        String text = output(
                11,
                "Move disk {disk} from {from} to {to}\n",
                (move, line) -> move % 512 == 0 ? line.replace("Move", "Now carry the heavy") : line);

        assertShortest(text, 11);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Move the largest disk from A to C | shortest",
                "Move largest disk # from A to C | shortest",
                "-- Press Enter to continue --Move disk # from A to C | shortest",
                "Move the largest disk from A to B | illegal",
                "Move disk None from A to C | unreadable",
                "Move disk # from A to D | unreadable",
                "Cannot move disk # from A to C | unreadable"
            })
    void aWordingUsedOnceIsJudgedAlikeWithinTheSampleAndBeyond(String line, String verdict) {
        for (int disks : List.of(4, 12)) {
            String text = output(
                    disks,
                    "Move disk {disk} from {from} to {to}\n",
                    (move, usual) -> move == 1 << (disks - 1) ? line.replace("#", "" + disks) + "\n" : usual);

            assertThat(summary(text)).as(disks + " disks").startsWith(verdict);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Carry disk 12 from A to C by way of B | unreadable 2047 line 2048",
                "hanoi(12, A, B, C) | unfinished 4094",
                "Carry it from A to C\\nTake it from B to C | unreadable 2047 line 2048"
            })
    void aDoubtfulWordingBeyondTheSampleNeverPasses(String line, String expected) {
        String text = output(
                12,
                "Move disk {disk} from {from} to {to}\n",
                (move, usual) -> move == 2048 ? line.translateEscapes() + "\n" : usual);

        assertThat(Checks.summary(Checks.check(text, "--disks 12"))).isEqualTo(expected);
    }

    @Test
    void aRemarkMayStandBetweenANewWordingAndTheNextMove() {
        String text = output(
                12,
                "Move disk {disk} from {from} to {to}\n",
                (move, line) -> move == 2048 ? "Move the largest disk from A to C\nHalfway there\n" : line);

        assertShortest(text, 12);
    }

    @Test
    void aWordingMayChangeForTheLastMoves() {
        String text = output(
                12,
                "Move disk {disk} from {from} to {to}, ETA 1m 5s\n",
                (move, line) -> move > 4000 ? line.replace("1m ", "") : line);

        assertShortest(text, 12);
    }

    @Test
    void aClosingRemarkBeyondTheSampleIsNoMove() {
        String moves = output(12, "Move disk {disk} from {from} to {to}\n", LongTextsTest::unchanged);

        assertShortest(moves + "Every disk has now gone from A to C\n", 12);
        assertShortest(moves + "A -> B: 58 times\nB -> C: 54 times\n", 12);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 9, 13})
    void movesMayStandInRows(int disks) {
        assertShortest(output(disks, "{from}{to}", (move, text) -> text + (move % 8 == 0 ? "\n" : " ")), disks);
        assertShortest(
                output(
                        disks,
                        "  {from}->{to}",
                        (move, text) -> (move % 5 == 1 ? "\nRow " + move / 5 + ":" : "") + text),
                disks);
    }

    @Test
    void aDamagedMoveAtTheStartOfARowIsNotDropped() {
        String text = output(
                6,
                "  {from}->{to}",
                (move, usual) -> (move % 5 == 1 ? "\nRow " + move / 5 + ":" : "")
                        + (move == 41 ? usual.replaceAll(">.", ">None") : usual));

        assertThat(summary(text)).isEqualTo("unreadable 40 line 10");
    }

    @ParameterizedTest
    @ValueSource(strings = {"GB18030", "Big5", "UTF-8"})
    void aLastLineInAnyEncodingDoesNotSpoilAsciiMoves(String encoding) {
        String text = output(14, "{from}-->{to}\n", LongTextsTest::unchanged) + "總共移動了16383步，全部完成\n";

        Report report = Checker.check(
                new ByteArrayInputStream(text.getBytes(Charset.forName(encoding))),
                Assignment.OPEN,
                ProgressListener.NONE);

        assertThat(Checks.summary(report)).isEqualTo("shortest 16383");
        assertThat(Checks.explained(report)).contains("1 other line");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 6, 12})
    void damageIsBlamedOnItsOwnMoveWhereverThePatternResumes(int damaged) {
        String text = output(
                4,
                "Pick up disk {disk} from {from}\nPut disk {disk} on {to}\n",
                (move, lines) -> move == damaged ? lines.replaceAll("on .", "on None") : lines);

        assertThat(summary(text)).isEqualTo("unreadable " + (damaged - 1) + " line " + (2 * damaged - 1));
    }

    @Test
    void damageWithinAMoveOfSeveralLinesIsFound() {
        String move = "{\"disk\": {disk},\n\"from\": \"{from}\",\n\"to\": \"{to}\"}\n";

        assertThat(summary(output(12, move, (number, text) -> number == 2048 ? text.replace("\"C\"", "\"D\"") : text)))
                .isEqualTo("unreadable 2047 line 6142");
        assertThat(summary(output(12, move, (number, text) -> number == 2048 ? text.replace("\"C\"", "\"B\"") : text)))
                .isEqualTo("illegal 2047 line 6142");
        assertThat(summary(output(12, move, (number, text) -> number == 2048 ? text.replace("\"from\"", "") : text)))
                .startsWith("unreadable 2047 line 614");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 11})
    void everyLineOfAMoveCountsAsRead(int disks) {
        String text = "Tower of Hanoi\n"
                + output(disks, "Move disk {disk}\nfrom {from}\nto {to}\n", LongTextsTest::unchanged);

        assertThat(Checks.explained(Checks.check(text, ""))).endsWith("; 1 other line");
    }

    @Test
    void towersWithAWordForEachDiskAreRead() {
        Program program = new Program(Map.of("state", "A: [{A}] B: [{B}] C: [{C}]\n"));

        assertShortest(program.output(11, Peg.C, (move, text) -> text.replaceAll("\\d+", "Disk $0")), 11);
    }

    @Test
    void theMovesOfManyDifferentKindsOfLineAreAllTakenDown() {

        String text = IntStream.range(0, 30_000)
                .mapToObj(i -> "(disk 1, from %s, to %s, at %d:%d:%d), "
                        .formatted(i % 2 == 0 ? "A" : "B", i % 2 == 0 ? "B" : "A", i / 3600, i / 60 % 60, i % 60))
                .collect(Collectors.joining());

        assertThat(summary(text)).isEqualTo("unfinished 30000");
    }
}
