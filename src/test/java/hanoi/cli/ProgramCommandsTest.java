package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.mode.ModeId;
import hanoi.mode.Workspace;
import hanoi.options.BookmarkOptions;
import hanoi.options.SlideOptions;
import hanoi.support.BadInputException;
import hanoi.support.ShellWords;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --run} and {@code --example}, in the window's command and in exports. */
class ProgramCommandsTest {
    private static final String SOURCE = """
            def run(n, a, b, c):  # <script>alert(1)</script>
                if n:
                    run(n - 1, a, c, b)
                    print(a, '->', c)
                    run(n - 1, b, a, c)
            run(int(input()), 'A', 'B', 'C')
            """;

    @TempDir
    Path folder;

    private String program() throws IOException {
        return Files.writeString(folder.resolve("my towers.py"), SOURCE).toString();
    }

    @ParameterizedTest
    @CsvSource({"png,", "svg,", "gif,", "pdf,", "pdf,--step=call", "html,--step=line", "html,--with=tree", "csv,"})
    void aRunGoesIntoEveryKindOfExport(String ending, String option) throws IOException {
        Path file = folder.resolve("out." + ending);
        Outcome.printed(
                "export --input 2 " + Objects.requireNonNullElse(option, ""),
                "--run",
                program(),
                "-o",
                file.toString());
        String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
        assertThat(bytes).isNotEmpty().doesNotContain("<script>alert");
        if (ending.equals("csv")) {
            assertThat(bytes.lines()).hasSize(4);
        }
    }

    @Test
    void aPictureOfAWrongProgramShowsItsFault() throws IOException {
        Path file = folder.resolve("out.svg");
        Outcome.printed("export --example no-swap -o", file.toString());
        assertThat(file).content(StandardCharsets.UTF_8).contains("asked for", "NEEDED");
    }

    @Test
    void theCopiedCommandRunsItToTheSamePlace() throws IOException {
        Workspace first = Outcome.of("--input 4 --line 20 --step line --run", program())
                .windows()
                .get(0)
                .workspace();
        List<String> words = ShellWords.split(BookmarkOptions.write(first.bookmark()));
        Workspace second =
                Outcome.of("", words.toArray(String[]::new)).windows().get(0).workspace();
        assertThat(second.player().timeline().length()).isEqualTo(15);
        assertThat(second.player().moment().lines()).isEqualTo(20);
    }

    @Test
    void aSourceWithoutRunIsOnlyShown() throws IOException {
        Workspace workspace =
                Outcome.of("--panel code", program()).windows().get(0).workspace();
        assertThat(workspace.programMode().source()).isPresent();
        assertThat(workspace.programMode().shown()).isEmpty();
    }

    @Test
    void aSlideMayShowAnExampleButCannotRunAFile() throws IOException {
        assertThat(SlideOptions.parse(List.of(), "hanoi --example own-stack")
                        .moment()
                        .mode())
                .isEqualTo(ModeId.PROGRAM);
        String line = "hanoi --run " + ShellWords.quoted(program());
        assertThatThrownBy(() -> SlideOptions.parse(List.of(), line)).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "--input 3, --run",
        "--run README.md, .py or .java",
        "--example nothing, no-swap",
        "export --example no-swap --compare -o x.png, --compare"
    })
    void aWrongCallIsRefusedWithItsCause(String line, String cause) {
        Outcome outcome = Outcome.of(line);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(cause);
    }
}
