package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.Workspace;
import hanoi.options.BookmarkOptions;
import hanoi.timeline.StepUnit;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
    @TempDir
    Path folder;

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    @Test
    void aRangeGivesANumberedFileForEachStep() {
        Outcome.printed("export -n 4 --skip 8 --limit 3 --with code -o", file("step.svg"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("step-09.svg", "step-10.svg", "step-11.svg");
        assertThat(folder.resolve("step-10.svg"))
                .content(StandardCharsets.UTF_8)
                .contains(">Move 10 of 15 · ", "CALL STACK");
    }

    @Test
    void aListIsWhatSolvePrints() {
        Outcome.printed("export --puzzle two-colour -o", file("moves.CSV"));
        assertThat(folder.resolve("moves.CSV")).hasContent(Outcome.printed("solve --puzzle two-colour --format csv"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            export -o                                | a.bmp         | .png, .svg, .gif, .pdf
            export -o                                | nowhere/a.png | there is no folder
            export -n 10 -o                          | a.gif         | 1,023 moves, and an export takes at most 1,000
            export --size 8193x10 -o                 | a.png         | cannot be 8,193 pixels
            export --size large -o                   | a.png         | like 1920x1080
            export --at 1 --limit 2 -o               | a.png         | one or the other
            export --answers b.pdf -o                | a.pdf         | add --worksheet
            export --worksheet --answers b.png -o    | a.pdf         | end its name with .pdf
            export --worksheet --answers no/b.pdf -o | a.pdf         | b.pdf
            export --worksheet -o                    | a.png         | --worksheet means nothing for a .png
            export --puzzle two-colour --with map -o | a.png         | no panel "map"
            """)
    void aRefusalNamesItsCauseAndWritesNothing(String line, String name, String message) {
        Outcome outcome = Outcome.of(line, file(name));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(message);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theCopiedCommandOpensTheSameMoment() {
        Workspace workspace = Outcome.of("--puzzle three-colour -n 9 --solver shortest --step line")
                .windows()
                .get(0)
                .workspace();
        workspace.stepping().stepper().into();
        workspace.stepping().stepper().into();
        Workspace again = Outcome.of(BookmarkOptions.write(workspace.bookmark()))
                .windows()
                .get(0)
                .workspace();
        assertThat(again.setup()).isEqualTo(workspace.setup());
        assertThat(again.player().moment()).isEqualTo(workspace.player().moment());
        assertThat(again.player().unit()).isEqualTo(StepUnit.LINE);
    }
}
