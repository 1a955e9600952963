package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.support.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NativeLibrariesTest {
    private static final String USUAL = "linux mac-aarch64 win";

    @ParameterizedTest
    @CsvSource({"Linux, amd64", "Windows 11, amd64", "Mac OS X, aarch64"})
    void theUsualJarOpensOnThreeSystems(String system, String processor) {
        assertThatNoException().isThrownBy(() -> NativeLibraries.require(USUAL, system, processor));
    }

    @ParameterizedTest
    @CsvSource({"Linux, aarch64", "Windows 10, x86", "Windows 11, aarch64", "Mac OS X, x86_64", "FreeBSD, amd64"})
    void anotherMachineIsNamedInTheRefusal(String system, String processor) {
        assertThatThrownBy(() -> NativeLibraries.require(USUAL, system, processor))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("error.window.platform", system, processor);
    }

    @ParameterizedTest
    @CsvSource({"linux mac win, Mac OS X, x86_64", "linux-aarch64 mac-aarch64 win, Linux, aarch64"})
    void aJarBuiltOnAnotherMachineOpensThere(String carried, String system, String processor) {
        assertThatNoException().isThrownBy(() -> NativeLibraries.require(carried, system, processor));
    }
}
