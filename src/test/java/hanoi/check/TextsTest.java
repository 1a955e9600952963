package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The texts in {@code texts.txt}: doubtful readings, the usual slips, and damage. */
class TextsTest {
    static Stream<Arguments> texts() throws IOException {
        String all = Files.readString(Path.of("src/test/resources/hanoi/check/texts.txt"));
        return Arrays.stream(all.split("(?m)^== ")).skip(1).map(block -> {
            String[] parts = block.split("\\R", 2);
            String[] heading = parts[0].split(" ?\\| ?", -1);
            return Arguments.of(heading[0], heading[1], heading[2], heading[3], parts[1]);
        });
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("texts")
    void getsItsVerdictAndItsReason(String name, String options, String summary, String reason, String text) {
        Report report = Checks.check(text, options);

        assertThat(Checks.summary(report) + ": " + Checks.explained(report))
                .as(name)
                .startsWith(summary + ":")
                .contains(reason);
    }
}
