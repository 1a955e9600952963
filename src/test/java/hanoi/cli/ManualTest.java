package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's commands and links must lead where they promise. */
class ManualTest {
    static Stream<String> commands() throws IOException {
        return Files.readAllLines(Path.of("docs/teaching.md")).stream()
                .filter(line -> line.startsWith("    hanoi -"))
                .map(line -> line.strip().substring("hanoi ".length()));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void opensTheWindow(String command) {
        Outcome outcome = Outcome.of(command);
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.windows()).hasSize(1);
    }

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md")), docs.toList().stream());
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFile(Path page) throws IOException {
        assertThat(Pattern.compile("]\\((?!https?:)([^)#]+)")
                        // What stands between backticks is an example of Markdown, and no link.
                        .matcher(Files.readString(page).replaceAll("`![^`]*`", ""))
                        .results())
                .allSatisfy(
                        link -> assertThat(page.resolveSibling(link.group(1))).exists());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkToASectionFindsItsHeading(Path page) throws IOException {
        assertThat(Pattern.compile("]\\((?!https?:)([^)#]*)#([^)]+)")
                        .matcher(Files.readString(page))
                        .results())
                .allSatisfy(
                        link -> assertThat(anchors(link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1))))
                                .contains(link.group(2)));
    }

    private static Stream<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.replaceAll("^#+ |[^\\p{L}\\d -]", "")
                        .replace(' ', '-')
                        .toLowerCase(Locale.ROOT));
    }
}
