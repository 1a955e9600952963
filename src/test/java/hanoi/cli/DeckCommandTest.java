package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code hanoi export} of slides and web pages. */
class DeckCommandTest {
    @TempDir
    Path folder;

    private List<String> pages(String options, String... more) throws IOException {
        Path file = folder.resolve("slides.pdf");
        Outcome.printed(
                "export " + options,
                Stream.concat(Stream.of(more), Stream.of("-o", file.toString())).toArray(String[]::new));
        try (PDDocument document = Loader.loadPDF(file.toFile())) {
            PDFTextStripper stripper = new PDFTextStripper();
            stripper.setPageEnd("\f");
            return Pattern.compile("\f")
                    .splitAsStream(stripper.getText(document))
                    .toList();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -n 3                                  | 1 | Page 1
            -n 3 --slides                         | 8 | Move 7 of 7
            -n 4 --with code --skip 8 --limit 2   | 3 | CALL STACK
            -n 4 --with tree --at 8               | 2 | Move 8 of 15
            -n 5 --step call                      | 4 | Move 31 of 31
            -n 5 --step call --limit 20           | 4 | Move 20 of 31
            -n 64 --step call                     | 4 | 18,446,744,073,709,551,615
            -n 3 --slides --limit 0               | 1 | Move 0 of 7
            --puzzle two-colour -n 4 --compare --slides --limit 2 | 3 | Shortest
            """)
    void aPdfHasAPageForEachStep(String options, int count, String onLastPage) throws IOException {
        assertThat(pages(options)).hasSize(count).last().asString().contains(onLastPage);
    }

    @Test
    void steppingByLineShowsTheCodeAndGoesOnUntilTheLastReturn() throws IOException {
        Timeline timeline = Setup.of(Catalogue.named("classic"), 2).timeline();
        assertThat(pages("-n 2 --step line"))
                .hasSize(timeline.length(StepUnit.LINE).intValue() + 1)
                .allSatisfy(page -> assertThat(page).contains("CALL STACK"));
    }

    @Test
    void aLessonKeepsItsWordsAndNotationAndLeavesOutItsNotes() throws IOException {
        Path lesson = Files.writeString(folder.resolve("a.hanoi.md"), """
                ## First

                `</script> <img onerror=x> & (汉诺塔)` a\u2028b

                > private

                ## Second

                    hanoi -n 3 --panel code --steps 2
                """);
        List<String> pages = pages("--pegs x,y,z --language java --theme dark --lesson", lesson.toString());
        assertThat(pages).hasSize(4).noneMatch(page -> page.contains("private"));
        assertThat(pages.get(0)).contains("First", "</script> <img onerror=x> & (汉诺塔) a b");
        assertThat(pages.get(3)).contains("Second", "Move 2 of 7", "void", "src=x");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -n 64                             | a.html | at most 1,000 steps
            -n 64 --limit 1001 --slides       | a.pdf  | at most 1,000 steps
            -n 9 --step line                  | a.html | at most 1,000 steps
            --lesson recursion                | a.png  | .html or .pdf
            --lesson nothing                  | a.html | no lesson "nothing"
            --lesson recursion -n 3           | a.html | --disks cannot go with --lesson
            --lesson recursion --with code    | a.pdf  | --with cannot go with --lesson
            --lesson recursion --worksheet    | a.pdf  | --worksheet means nothing
            --size 800x600                    | a.html | --size means nothing
            --slides --paper a4               | a.pdf  | --paper means nothing
            --slides                          | a.gif  | --slides means nothing
            --step line                       | a.gif  | --step means nothing
            --step leap                       | a.html | leap
            --puzzle two-colour --compare --step line | a.html | needs one program
            """)
    void refusesWhatDoesNotApply(String options, String name, String cause) {
        Outcome outcome =
                Outcome.of("export " + options + " -o", folder.resolve(name).toString());
        assertThat(outcome.err()).contains(cause);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void eachPauseHasAPage() throws IOException {
        Path lesson = Files.writeString(
                folder.resolve("a.hanoi.md"), "## A\n\n    hanoi -n 2 --steps 1\n\nGuess\n\n. . .\n\nAnswer\n");
        assertThat(pages("--lesson", lesson.toString()))
                .map(page -> page.contains("Answer"))
                .containsExactly(false, false, true);
    }

    @Test
    void aWarningNamesItsLineAndStopsNothing() throws IOException {
        String lesson = Files.writeString(folder.resolve("a.hanoi.md"), "## A\n\n![tree](tree.png)\n")
                .toString();
        Path page = folder.resolve("a.html");
        for (Outcome outcome :
                List.of(Outcome.of("export --lesson", lesson, "-o", page.toString()), Outcome.of("--lesson", lesson))) {
            assertThat(outcome.err()).contains("warning: line 3", "tree.png").hasLineCount(1);
            assertThat(outcome.status()).isZero();
        }
        assertThat(page).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource({
        "week4.hanoi.md, true",
        "week4.hanoi (1).md, true",
        "week4.HANOI-2.md, true",
        "week4.md, false",
        "hanoi.md, false"
    })
    void theWindowTakesAFileForALessonByItsName(String name, boolean isLesson) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "## A\n");
        assertThat(Outcome.of("--lang en", file.toString())
                        .windows()
                        .get(0)
                        .lesson()
                        .isPresent())
                .isEqualTo(isLesson);
    }

    @Test
    void refusesALessonOfTooManySteps() throws IOException {
        Path lesson = Files.writeString(folder.resolve("a.hanoi.md"), "## Again\n\n    hanoi -n 6\n\n".repeat(16));
        assertThat(Outcome.of(
                                "export --lesson",
                                lesson.toString(),
                                "-o",
                                folder.resolve("a.html").toString())
                        .err())
                .contains("this lesson has more");
    }
}
