package hanoi.program.source;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.check.submission.Submission;
import hanoi.check.submission.SubmissionFinder;
import hanoi.program.trace.SourceFile;
import hanoi.support.ProgressListener;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each class is handed in both as a folder and as a zip, and must have the same rows. */
class RosterTest {
    private static final String MAIN = "class Main { public static void main(String[] a) { new Tower(); } }";
    private static final String ALONE = "class Hanoi { class Tower {} public static void main(String[] a) {} }";
    private static final String TOWER = "class Tower {}";

    @TempDir
    Path folder;

    @Test
    void aFolderOfJavaFilesIsOneProgram() throws IOException {
        assertThat(rows(
                        "li/Main.java",
                        MAIN,
                        "li/Tower.java",
                        TOWER,
                        "li/ATest.java",
                        "class ATest { Main m; }",
                        "wu/Main.java",
                        MAIN))
                .containsExactly("li/Main.java [Main.java, Tower.java] note.unused", "wu/Main.java [Main.java]");
    }

    @Test
    void packagesAreOneProgram() throws IOException {
        assertThat(rows(
                        "li/src/app/Main.java",
                        "package app; import app.model.*; " + MAIN,
                        "li/src/app/model/Tower.java",
                        "package app.model; " + TOWER,
                        "li/src/module-info.java",
                        "module app {}",
                        "li/bin/app/Main.class",
                        ""))
                .containsExactly("li/src/app/Main.java [Main.java, Tower.java]");
    }

    @Test
    void aFlatFolderHasARowForEachStudent() throws IOException {
        assertThat(rows(
                        "Hanoi (1).java", ALONE,
                        "Hanoi.java", ALONE,
                        "li_1_Main.java", MAIN,
                        "li_2_Tower.java", TOWER,
                        "ma_Hanoi.java", "class Hanoi {}",
                        "wu_3_Main.java", MAIN,
                        "wu_4_Tower.java", TOWER))
                .containsExactly(
                        "Hanoi (1).java [Hanoi (1).java]",
                        "Hanoi.java [Hanoi.java]",
                        "li_1_Main.java [li_1_Main.java, li_2_Tower.java]",
                        "ma_Hanoi.java [ma_Hanoi.java]",
                        "wu_3_Main.java [wu_3_Main.java, wu_4_Tower.java]");
    }

    @Test
    void aHelperWithAMainOfItsOwnIsNoRow() throws IOException {
        assertThat(rows("Main.java", MAIN, "Tower.java", "class Tower { static void main(String[] a) {} }"))
                .containsExactly("Main.java [Main.java, Tower.java]");
    }

    @Test
    void anImportedModuleIsNoRowButACircleHasOne() throws IOException {
        assertThat(rows("a.py", "", "b.py", "import a", "c.py", "import d", "d.py", "import c", "e.txt", "AC"))
                .containsExactly("b.py [b.py, a.py]", "c.py [c.py, d.py]", "e.txt");
    }

    @Test
    void compiledFilesAreLitterOnlyBesideSources() throws IOException {
        assertThat(rows(
                        "li/Hanoi.java", ALONE,
                        "li/Hanoi$Tower.class", "",
                        "ma/Hanoi.class", "",
                        "wu/h.py", "",
                        "wu/__pycache__/h.cpython-311.pyc", ""))
                .containsExactly("li/Hanoi.java [Hanoi.java]", "ma/Hanoi.class", "wu/h.py [h.py]");
    }

    @Test
    void aSourceThatCannotBeReadKeepsItsRow() throws IOException {
        assertThat(rows("big.py", "#".repeat(300_000))).containsExactly("big.py unread.source.large");
    }

    private List<String> rows(String... namesAndTexts) throws IOException {
        Path zip = folder.resolve("class.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                Path file = folder.resolve("class").resolve(namesAndTexts[i]);
                Files.createDirectories(file.getParent());
                Files.writeString(file, namesAndTexts[i + 1]);
                out.putNextEntry(new ZipEntry(namesAndTexts[i]));
                out.write(namesAndTexts[i + 1].getBytes(StandardCharsets.UTF_8));
            }
        }
        List<String> rows = rowsOf(folder.resolve("class"));
        assertThat(rowsOf(zip)).isEqualTo(rows);
        return rows;
    }

    private static List<String> rowsOf(Path path) {
        Roster roster = Roster.of(SubmissionFinder.find(List.of(path)), Optional.empty(), ProgressListener.NONE);
        return roster.rows().stream().map(row -> describe(row, roster)).toList();
    }

    private static String describe(Submission row, Roster roster) {
        return row.shortName().replace(File.separatorChar, '/')
                + Optional.ofNullable(roster.programs().get(row))
                        .map(program -> " "
                                + program.files().stream().map(SourceFile::name).toList())
                        .orElse("")
                + row.problem().or(row::warning).map(note -> " " + note.key()).orElse("");
    }
}
