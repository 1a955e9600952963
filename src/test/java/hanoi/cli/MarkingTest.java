package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A class as it is handed in, and the files that its marks go to. */
class MarkingTest {
    private static final byte[] RIGHT = "A -> B\nA -> C\nB -> C\n".getBytes(StandardCharsets.UTF_8);
    private static final byte[] WRONG = "A -> B\nA -> B\nB -> C\n".getBytes(StandardCharsets.UTF_8);

    @TempDir
    Path folder;

    /** Takes each entry's name and then its bytes. */
    private static byte[] zip(String encoding, Object... entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, Charset.forName(encoding))) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry((String) entries[i]));
                zip.write((byte[]) entries[i + 1]);
            }
        }
        return bytes.toByteArray();
    }

    private Path file(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), bytes);
    }

    private static Outcome check(Object... arguments) {
        return Outcome.of(
                "check -n 2", Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    }

    /** The name, from {@code handedIn} on, and the verdict of each row. */
    private static List<String> rows(Path handedIn, String... options) {
        return check(Stream.concat(Stream.of(options), Stream.of("--csv", handedIn))
                        .toArray())
                .out()
                .lines()
                .skip(1)
                .map(row -> row.replace(handedIn + File.separator, "")
                        .replace(File.separator, "/")
                        .replaceFirst("^(.*?,.*?),.*", "$1"))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "GBK"})
    void aZipIsCheckedAsItIsWithoutItsLitter(String encoding) throws IOException {
        Path zip = file(
                "class.zip",
                zip(
                        encoding,
                        "张三_12/作业.txt",
                        RIGHT,
                        "李四_34/",
                        new byte[0],
                        "__MACOSX/._x",
                        WRONG,
                        "Ann/.DS_Store",
                        WRONG,
                        "Ann/",
                        new byte[0],
                        "Bo/work.zip",
                        zip(encoding, "out.txt", WRONG),
                        "Cy/",
                        new byte[0],
                        "Cy\\a.txt",
                        RIGHT));
        assertThat(rows(zip))
                .containsExactly(
                        "Ann,unreadable",
                        "Bo/work.zip/out.txt,illegal",
                        "Cy/a.txt,shortest",
                        "张三_12/作业.txt,shortest",
                        "李四_34,unreadable");
    }

    @Test
    void aZipPastALimitOrDamagedGetsOneRow() throws IOException {
        Object[] many = IntStream.rangeClosed(0, 20_000)
                .boxed()
                .flatMap(i -> Stream.of("f" + i, new byte[0]))
                .toArray();
        file("class/many.zip", zip("UTF-8", many));
        file("class/deep.zip", zip("UTF-8", "a.zip", zip("UTF-8", "b.zip", zip("UTF-8", "c.txt", RIGHT))));
        file("class/cut.zip", Arrays.copyOf(zip("UTF-8", "a.txt", RIGHT), 40));
        file("class/right.txt", RIGHT);
        assertThat(rows(folder.resolve("class")))
                .containsExactly(
                        "cut.zip,unreadable",
                        "deep.zip/a.zip/b.zip,unreadable",
                        "many.zip,unreadable",
                        "right.txt,shortest");
        assertThat(check(folder.resolve("class")).out()).contains("damaged", "too deep", "20,000 entries");
    }

    private Path sample(String name) throws IOException {
        try (InputStream bytes = MarkingTest.class.getResourceAsStream("/hanoi/check/handed-in/" + name)) {
            return file(name, bytes.readAllBytes());
        }
    }

    private static String marksForThreeDisks(Path handedIn) {
        return Outcome.of("check -n 3 --csv", handedIn.toString()).out();
    }

    @Test
    void answersTypedIntoMoodleAndCanvasPass() throws IOException {
        assertThat(marksForThreeDisks(sample("typed-answers.zip")).lines().skip(1))
                .hasSize(3)
                .allMatch(row -> row.contains(",shortest,"));
    }

    @Test
    void colourCodesDoNotHideUtf8() throws IOException {
        assertThat(Outcome.of("check -n 3", sample("coloured-arrows.txt").toString())
                        .out())
                .startsWith("shortest")
                .doesNotContain("ISO-8859", "windows-");
    }

    @Test
    void aZipsNamesShareOneEncodingAndAGuessGetsANote() throws IOException {
        Path zip = sample("gbk-names.zip");
        assertThat(marksForThreeDisks(zip)).contains("目录.txt", "学校.txt", "系统.txt", "第一组.txt");
        assertThat(check(zip).out()).contains("this name was assumed to be GB18030");
    }

    @ParameterizedTest
    @CsvSource({"GBK, 目录.txt", "Big5, 陳.txt", "IBM866, Юля.txt", "IBM437, Zoë.txt"})
    void theEncodingOfAZipsNamesCanBeGiven(String encoding, String name) throws IOException {
        Path zip = file("class.zip", zip(encoding, name, RIGHT));
        assertThat(check("--encoding", encoding, zip).out()).contains(name).doesNotContain("assumed");
    }

    @Test
    void namesThatAZipStatesToBeUnicodeStaySo() throws IOException {
        assertThat(rows(file("class.zip", zip("UTF-8", "张三.txt", RIGHT)), "--encoding=GBK"))
                .containsExactly("张三.txt,shortest");
    }

    @Test
    void blackboardsReceiptsAreNotStudents() throws IOException {
        assertThat(marksForThreeDisks(sample("receipts.zip")).lines().skip(1))
                .hasSize(2)
                .allMatch(row -> row.contains("_out.txt") && row.contains(",shortest,"));
    }

    @Test
    void aStudentWithOnlyAReceiptKeepsARow() throws IOException {
        Path zip = file("class.zip", zip("UTF-8", "Hanoi_ann_attempt_2026-10-05-14-22-31.txt", WRONG));
        assertThat(check(zip).out()).contains("unreadable", "a receipt from Blackboard");
    }

    @ParameterizedTest
    @CsvSource({
        "TITLE_ann_lee_attempt_2026-10-05-14-22-31_out.txt, ann_lee",
        "Ann Lee_12_assignsubmission_file/TITLE.txt, Ann Lee",
        "TITLE/Ann Lee_12_assignsubmission_file/out.txt, Ann Lee",
        "TITLE/leeann_12_345_out.txt, leeann"
    })
    void aFeedbackFileKeepsItsStudentWhenTheTitleIsLong(String name, String student) throws IOException {
        String title = "Homework 3 - Towers of Hanoi (recursion), program output for three disks";
        Path reports = folder.resolve("reports");
        check("--feedback", reports, file("class.zip", zip("UTF-8", name.replace("TITLE", title), RIGHT)));
        assertThat(reports.toFile().list()).singleElement().asString().contains(student);
    }

    @Test
    void aDocumentIsNamedAndNeverFailed() throws IOException {
        byte[] word = zip("UTF-8", "[Content_Types].xml", WRONG, "word/document.xml", WRONG);
        Map<String, byte[]> documents = Map.of(
                "rich.txt .rtf", "{\\rtf1 A -> B\\par\nA -> B\\par}".getBytes(StandardCharsets.UTF_8),
                "printed .pdf", "%PDF-1.4\n(A -> B) Tj\n(A -> B) Tj\n".getBytes(StandardCharsets.UTF_8),
                "old.doc .doc", HexFormat.of().parseHex("d0cf11e0a1b11ae1"),
                "new.docx .docx", word,
                "renamed.zip .docx", word,
                "open.odt .odt", zip("UTF-8", "content.xml", WRONG),
                "apple.pages .pages", zip("UTF-8", "preview.jpg", WRONG));
        for (Map.Entry<String, byte[]> document : documents.entrySet()) {
            String[] nameAndKind = document.getKey().split(" ", -1);
            assertThat(check(file(nameAndKind[0], document.getValue())).out())
                    .contains("unreadable", "a document (" + nameAndKind[1] + ")");
        }
        assertThat(check(file("plain.doc", RIGHT)).out()).startsWith("shortest");
    }

    @Test
    void twoFilesNeverShowAsOneName() throws IOException {
        Path zip = file("class.zip", zip("ISO-8859-1", "\u00ff.txt", RIGHT, "\u00ff.tx2", WRONG));
        byte[] twins = new String(Files.readAllBytes(zip), StandardCharsets.ISO_8859_1)
                .replace(".tx2", ".txt")
                .getBytes(StandardCharsets.ISO_8859_1);
        Files.write(zip, twins);
        assertThat(rows(zip, "--encoding=UTF-8")).containsExactly("\uFFFD.txt,shortest", "\uFFFD.txt (2),illegal");
        assertThat(check("--encoding=UTF-8", zip).out()).contains("could not be decoded");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
    void nobodyIsSkippedInSilence() throws IOException {
        Path handedIn = file("class/ann/out.txt", RIGHT).getParent().getParent();
        Files.createDirectory(handedIn.resolve("bo"));
        Files.createSymbolicLink(handedIn.resolve("cy"), handedIn.resolve("ann"));
        Files.createSymbolicLink(handedIn.resolve("di.txt"), handedIn.resolve("gone"));
        assertThat(rows(handedIn))
                .containsExactly("ann/out.txt,shortest", "bo,unreadable", "cy,unreadable", "di.txt,unreadable");
    }

    @Test
    void theMarksGoToAFileInTheFormOfItsEndingAndAreNotThemselvesMarked() throws IOException {
        Path handedIn = file("class/ann.txt", RIGHT).getParent();
        String printed = check("--csv", handedIn).out();
        for (int run = 0; run < 2; run++) {
            Outcome outcome = check(handedIn, "-o", handedIn.resolve("marks.csv"), "--feedback", handedIn);
            assertThat(outcome.status()).isZero();
            assertThat(outcome.out()).startsWith("1 of 1 reached the goal.");
            assertThat(Files.readString(handedIn.resolve("marks.csv"))).isEqualTo(printed);
        }
        assertThat(check(handedIn.resolve("ann.txt"), "-o", handedIn.resolve("ann.txt"))
                        .status())
                .isEqualTo(2);
        assertThat(handedIn.resolve("ann.txt")).hasBinaryContent(RIGHT);
    }

    @Test
    void eachStudentGetsAReportAndNothingIsWrittenOutsideTheFolder() throws IOException {
        Path zip = file(
                "class.zip",
                zip(
                        "UTF-8",
                        "../../up.txt",
                        RIGHT,
                        "/root.txt",
                        RIGHT,
                        "a/b.txt",
                        WRONG,
                        "A_b.txt",
                        RIGHT,
                        "con.txt",
                        RIGHT,
                        "x".repeat(400),
                        RIGHT));
        Path feedback = folder.resolve("deep/reports");
        assertThat(check(zip, "--feedback", feedback).status()).isEqualTo(1);
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile).filter(found -> !found.equals(zip)))
                    .hasSize(6)
                    .allMatch(found -> found.getParent().equals(feedback)
                            && !found.getFileName().toString().matches("\\..*|con\\..*"));
        }
        assertThat(Files.readString(feedback.resolve("a_b.txt (2).feedback.txt")))
                .contains("b.txt", "illegal: Move 2", "The towers before line 2");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
    void theMarksDoNotReplaceACheckedFileThroughALink() throws IOException {
        Path work = file("ann.txt", RIGHT);
        Path link = Files.createSymbolicLink(folder.resolve("marks.txt"), work);
        assertThat(check(work, "-o", link).status()).isEqualTo(2);
        assertThat(work).hasBinaryContent(RIGHT);
    }
}
