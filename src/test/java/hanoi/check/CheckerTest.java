package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionFinder;
import hanoi.check.submission.SubmissionReader;
import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.support.ProgressListener;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckerTest {
    private static final Path LAST_ROUND_LOST =
            Path.of("src/test/resources/hanoi/check/outputs/three-colour-last-round-lost.txt");

    private static InputStream endless(String first, String repeated) {
        byte[] head = first.getBytes(StandardCharsets.UTF_8);
        byte[] unit = repeated.getBytes(StandardCharsets.UTF_8);
        return new InputStream() {
            private int count;

            @Override
            public int read() {
                count++;
                return count <= head.length ? head[count - 1] : unit[(count - head.length - 1) % unit.length];
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                for (int i = 0; i < length; i++) {
                    into[offset + i] = (byte) read();
                }
                return length;
            }
        };
    }

    private static String solution(int disks, String template) {
        return new Program(Map.of("move", template)).output(disks, Peg.C, (move, text) -> text);
    }

    @ParameterizedTest
    @CsvSource({
        "'', y\\n, first part",
        "'', y, first part",
        "'', \\0, not a text file",
        "A B\\nA C\\nB C\\n, \\n, never stop"
    })
    void anEndlessStreamGetsAVerdict(String first, String repeated, String reason) {
        Report report = Checker.check(
                endless(first.translateEscapes(), repeated.translateEscapes()), Assignment.OPEN, ProgressListener.NONE);

        assertThat(report.verdict()).isEqualTo(Verdict.UNREADABLE);
        assertThat(Checks.explained(report)).contains(reason);
    }

    @Test
    void cancellingStopsTheReading() {
        ProgressListener cancelled = share -> {
            throw new CancellationException();
        };

        assertThatThrownBy(() -> Checker.check(endless("", "A B\nB A\n"), Assignment.OPEN, cancelled))
                .isInstanceOf(CancellationException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{move}. disk {disk}: {from} -> {to}\r\n",
                "('{from}', '{to}'), ",
                "Move disk {disk} from {from} to {to} ",
                "\033[32m{move}\033[0m {from} → {to}\n",
                "{from},{to},{disk},{move}\n",
                "{from} {to}\n[{A}] [{B}] [{C}]\n",
                "Step {move}: {from} -> {to}  A=[{A}] B=[{B}] C=[{C}]\n",
                "第{move}步：[{a}]，[{b}]，[{c}]\r\n"
            })
    void aTextLongerThanTheSampleIsReadToItsEnd(String template) {
        Report report = Checks.check(solution(14, template), "");

        assertThat(Checks.summary(report)).isEqualTo("shortest 16383");
        assertThat(report.lineOfMove().applyAsInt(16_383))
                .isEqualTo(16_382
                                * template.chars()
                                        .filter(letter -> letter == '\n')
                                        .count()
                        + 1);
    }

    @Test
    void aFailureBeyondTheSampleIsReported() {
        InputStream failing = new FilterInputStream(InputStream.nullInputStream()) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                throw new IOException("the disk is gone");
            }
        };
        byte[] begun = solution(15, "Move from {from} to {to}\n").getBytes(StandardCharsets.UTF_8);

        Report report = Checker.check(
                new SequenceInputStream(new ByteArrayInputStream(begun), failing),
                Assignment.OPEN,
                ProgressListener.NONE);

        assertThat(report.verdict()).isEqualTo(Verdict.UNREADABLE);
        assertThat(Checks.explained(report)).contains("the disk is gone");
    }

    @Test
    void aChineseReportNamesThePuzzleInChinese() {
        Report report = Checks.check("A B\nA C\nB C\n", "");

        assertThat(Messages.in(Language.CHINESE).get(report.reading())).contains("经典，2 个盘");
    }

    @Test
    void damageBeyondTheSampleIsFound() {
        String text = solution(12, "Move disk {disk} from {from} to {to}\n")
                .replace("Move disk 12 ", "Move disk 12 from A\nMove disk 12 ");

        assertThat(Checks.summary(Checks.check(text, ""))).isEqualTo("unreadable 2047 line 2048");
    }

    @Test
    void damageFarAlongOneLineIsQuotedItself() {
        String text = solution(14, "({disk}, '{from}', '{to}'), ").replace("(14, 'A', 'C')", "(14, 'A', 'D')");

        Report report = Checks.check(text, "");

        assertThat(Checks.summary(report)).isEqualTo("unreadable 8191 line 1");
        assertThat(Checks.explained(report)).contains("(14, 'A', 'D')");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Move disk{disk}from{from}to{to}\n",
                "Move disk {disk} from {from} to {to}",
                "第{move}步{disk}号盘从{from}到{to}",
                "{move}:{from}{to}\n"
            })
    void numbersStayWholeWhereWordsAreJoined(String template) {
        assertThat(Checks.summary(Checks.check(solution(11, template), ""))).isEqualTo("shortest 2047");
    }

    @Test
    void aChangeInOneOfManyNumberedLinesIsSeen() {
        String text = solution(14, "Step {move}: disk {disk} from {from} to {to}\n")
                .replace("Step 12001: disk 1 ", "Step 12001: disk 2 ");

        assertThat(Checks.summary(Checks.check(text, ""))).isEqualTo("illegal 12000 line 12001");
    }

    @Test
    void theThreeColourListingThatLosesItsLastRoundIsThreeMovesShort() {
        Report report =
                Checker.check(LAST_ROUND_LOST, Checks.assignment("--puzzle three-colour"), ProgressListener.NONE);

        assertThat(Checks.explained(report))
                .contains("Stops after 21 legal moves", "without its last 3 moves", "Left to do: C to A, C to B.");
    }

    @Test
    void thatListingIsRecognisedEvenIfNoPuzzleIsChosen() {
        Report report = Checker.check(LAST_ROUND_LOST, Assignment.OPEN, ProgressListener.NONE);

        assertThat(report.verdict()).isEqualTo(Verdict.ILLEGAL);
        assertThat(Checks.explained(report)).contains("moves for the puzzle three-colour, not classic");
    }

    @Test
    void aWholeColourSolutionIsRecognisedThoughItsDisksAreCountedAsSizes() {
        Report report = Checks.check(twoColours(true), "");

        assertThat(report.verdict()).isEqualTo(Verdict.ILLEGAL);
        assertThat(Checks.explained(report)).contains("the moves solve the puzzle two-colour, not classic");
    }

    @Test
    void colouredTowersAreNotTakenForMovesInAnotherPuzzle() {
        assertThat(Checks.explained(Checks.check(twoColours(false), ""))).contains("neither the start of the puzzle");
    }

    private static String twoColours(boolean withMoves) {
        Setup setup = Setup.of(Catalogue.named("two-colour"), 3);
        StringBuilder text = new StringBuilder();
        Position position = setup.puzzle().start();
        for (Iterator<Move> moves = setup.timeline().movesAfter(BigInteger.ZERO); moves.hasNext(); ) {
            Move move = moves.next();
            int disk = position.tower(move.from()).top().size();
            position = position.after(move);
            text.append(withMoves ? "disk %d: %s -> %s\n".formatted(disk, move.from(), move.to()) : "")
                    .append("[%s] [%s] [%s]\n".formatted(position.towers().toArray()));
        }
        return text.toString();
    }

    @Test
    void aLongerSolutionPointsToItsFirstWastedMove() {
        Report report = Checks.check("A B\nA C\nB A\nA C\n", "");

        assertThat(report.verdict()).isEqualTo(Verdict.SOLVED);
        assertThat(report.mistake()).contains(new Report.Mistake(2, 3, Optional.of(new Move(Peg.B, Peg.A))));
    }

    @ParameterizedTest
    @CsvSource({
        "GBK, 将盘子{disk}从{from}移到{to}",
        "Big5, 將圓盤{disk}從{from}移到{to}",
        "Shift_JIS, {to}へ{from}から",
        "EUC-KR, {to}로 {from}에서",
        "windows-1251, на {to} из {from}",
        "IBM866, на {to} из {from}",
        "windows-1252, Déplacer de {from} à {to}",
        "UTF-16, {from}→{to}"
    })
    void aShortFileIsDecodedRightly(String encoding, String template, @TempDir Path folder) throws IOException {
        String text = solution(2, template + "\n");
        Path file = Files.write(folder.resolve("moves.txt"), text.getBytes(Charset.forName(encoding)));

        assertThat(Checker.text(Submission.of(file), new SubmissionReader(), Assignment.OPEN, 1000))
                .isEqualTo(text);
        assertThat(Checker.text(Submission.of(file), new SubmissionReader(), Assignment.OPEN, 5))
                .isEqualTo(text.substring(0, 5));
        assertThat(Checks.summary(Checker.check(file, Assignment.OPEN, ProgressListener.NONE)))
                .isEqualTo("shortest 3");
    }

    @ParameterizedTest
    @CsvSource({
        "GBK, 1, 将盘子{disk}从{from}移到{to}",
        "Big5, 1, 將圓盤{disk}從{from}移到{to}",
        "Shift_JIS, 1, {to}へ{from}から",
        "windows-1251, 3, на {to} из {from}",
        "UTF-16LE, 1, на {to} из {from}"
    })
    void aFewWordsShowTheEncoding(String name, int disks, String template) {
        byte[] bytes = solution(disks, template + "\n").getBytes(Charset.forName(name));

        assertThat(Checks.summary(Checks.check(bytes, Assignment.OPEN))).isEqualTo("shortest " + ((1 << disks) - 1));
    }

    @ParameterizedTest
    @CsvSource({"EUC-JP, 2, {to}へ{from}から", "EUC-KR, 3, {to}へ{from}から", "UTF-16BE, 2, {from}→{to}"})
    void bytesThatMisleadTheDetectorAreReadOnceTheEncodingIsGiven(String name, int disks, String template) {
        Charset encoding = Charset.forName(name);
        byte[] bytes = solution(disks, template + "\n").getBytes(encoding);

        assertThat(Checks.check(bytes, Assignment.OPEN)).matches(Checks::asksForEncoding);
        assertThat(Checks.summary(Checks.check(bytes, Assignment.OPEN.withEncoding(encoding))))
                .isEqualTo("shortest " + ((1 << disks) - 1));
    }

    @ParameterizedTest
    @CsvSource({
        "GBK, 将盘子{disk}从{from}移到{to}",
        "GBK, 移动 {from}-->{to}",
        "windows-1251, Переместить диск {disk} с {from} на {to}",
        "windows-1252, Déplacer de {from} à {to}"
    })
    void aFaultIsStillFoundWhenTheEncodingIsDetected(String encoding, String template) {
        String text =
                new Program(Map.of("move", template + "\n")).output(4, Peg.C, (move, line) -> move == 15 ? "" : line);

        assertThat(Checks.summary(Checks.check(text.getBytes(Charset.forName(encoding)), Assignment.OPEN)))
                .isEqualTo("unfinished 14");
    }

    @Test
    void aFolderListsItsVisibleFilesInOrder(@TempDir Path folder) throws IOException {
        for (String name : List.of("b.txt", "a/z.txt", ".DS_Store", ".git/config")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.createFile(folder.resolve(name));
        }

        assertThat(SubmissionFinder.find(List.of(folder)))
                .extracting(Submission::file)
                .containsExactly(folder.resolve("a/z.txt"), folder.resolve("b.txt"));
    }
}
