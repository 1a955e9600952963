package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each command in {@code docs/teaching.md} must open what it promises. */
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
}
