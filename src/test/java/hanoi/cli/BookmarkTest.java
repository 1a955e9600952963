package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.check.Verdict;
import hanoi.mode.Workspace;
import hanoi.options.BookmarkOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Copy command writes must open what was on show. */
class BookmarkTest {
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");

    private static Workspace opened(String... arguments) {
        Outcome outcome = Outcome.of("", arguments);
        assertThat(outcome.err()).isEmpty();
        Workspace workspace = outcome.windows().get(0).workspace();
        workspace.tasks().runOn(Runnable::run, Runnable::run);
        return workspace;
    }

    private static String[] words(String command) {
        return WORD.matcher(command)
                .results()
                .map(word -> Stream.of(word.group(1), word.group(2), word.group(3))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow())
                .toArray(String[]::new);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--puzzle adjacent --disks 4 --solver textbook --at 80 --panel map",
                "--puzzle classic --disks 64 --solver iterative --at 9223372036854775808 --panel none",
                "--puzzle classic --disks 3 --solver textbook --line 3 --step line --panel code",
                "--puzzle two-colour --disks 6 --solver shortest --at 5 --mode predict --panel tree",
                "--puzzle classic --disks 3 --start \"3/2/1\" --solver shortest --mode try --panel moves",
                "--puzzle two-colour --disks 8 --solver textbook --at 55 --step call --compare",
                "--puzzle adjacent --pegs x,y,z --mode check"
            })
    void aCommandComesBackAsItWasTyped(String command) {
        assertThat(BookmarkOptions.write(opened(words(command)).bookmark())).isEqualTo(command);
    }

    @Test
    void aCheckedFileKeepsItsPegsAndTemplate(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("my moves.txt"), "p gets q $top\nr gets q $top\nr gets p $top\n");
        Workspace first =
                opened("--pegs", "q,p,r", "--template", "{to} gets {from} $top", "--at", "2", file.toString());
        Workspace second = opened(words(BookmarkOptions.write(first.bookmark())));
        assertThat(second.bookmark()).isEqualTo(first.bookmark());
        assertThat(second.checkMode().report().orElseThrow().verdict()).isEqualTo(Verdict.SHORTEST);
        assertThat(second.player().moment().position()).hasToString("-/1/2");
    }
}
