package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentParserTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "check ???.zip",
                "check a.zip -o ?.csv",
                "solve --pegs=?,?,?",
                "solve --template {from}??{to}",
                "check \\\\?\\C:\\?.txt"
            })
    void whatWindowsTurnedIntoQuestionMarksIsNamed(String line) {
        List<String> args = List.of(line.split(" "));
        assertThatThrownBy(() -> ArgumentParser.refuseLostCharacters(args))
                .hasMessageContainingAll("error.encoding.windows", args.get(args.size() - 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve --template {from}?{to}?", "solve --template={to}?", "check \\\\?\\C:\\a.txt", "-?"})
    void aQuestionMarkThatIsMeantPasses(String line) {
        assertThatNoException().isThrownBy(() -> ArgumentParser.refuseLostCharacters(List.of(line.split(" "))));
    }
}
