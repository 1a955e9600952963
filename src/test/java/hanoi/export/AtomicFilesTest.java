package hanoi.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import hanoi.support.BadInputException;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFilesTest {
    @TempDir
    Path folder;

    private static String refusal(Path file) {
        return Messages.in(Language.ENGLISH)
                .get(assertThrows(BadInputException.class, () -> AtomicFiles.write(file, out -> out.write('x')))
                        .message());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rwxrwxr--"})
    @DisabledOnOs(OS.WINDOWS)
    void aReplacedFileKeepsItsPermissions(String permissions) throws IOException {
        Path file = Files.setPosixFilePermissions(
                Files.writeString(folder.resolve("marks.csv"), "old"), PosixFilePermissions.fromString(permissions));
        AtomicFiles.write(file, out -> out.write('x'));
        assertThat(file).hasContent("x");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(permissions);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPlaceThatHoldsNoFilesIsRefusedInWords() {
        assertThat(refusal(Path.of("/proc/a.png"))).startsWith("cannot write").doesNotContain("null");
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void aFileThatIsOpenElsewhereSaysToCloseIt() throws IOException {
        Path file = Files.writeString(folder.resolve("marks.csv"), "old");
        try (InputStream held = new FileInputStream(file.toFile())) {
            assertThat(refusal(file)).contains("close it");
            assertThat(held).hasContent("old");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Q:a.png", "Q:\\a.png"})
    @EnabledOnOs(OS.WINDOWS)
    void aMissingDriveIsRefusedInWords(String name) {
        assertThat(refusal(Path.of(name))).startsWith("cannot write").doesNotContain("null");
    }
}
