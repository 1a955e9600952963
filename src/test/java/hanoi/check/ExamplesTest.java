package hanoi.check;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.support.ProgressListener;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The sample outputs, each with its known verdict. */
class ExamplesTest {
    private static final Path FOLDER = Path.of("src/test/resources/hanoi/check/outputs");

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "outputs/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void getsItsVerdictWithOrWithoutTheDiskCount(
            String file, String puzzle, int disks, String verdict, int moves, @Nullable Integer line) {
        for (String count : List.of("", " --disks " + disks)) {
            Report report = Checker.check(
                    FOLDER.resolve(file), Checks.assignment("--puzzle " + puzzle + count), ProgressListener.NONE);

            assertThat(Checks.summary(report))
                    .as(Checks.explained(report))
                    .isEqualTo(verdict + " " + moves + (line == null ? "" : " line " + line));
        }
    }
}
