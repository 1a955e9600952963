package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodeCommandTest {
    @Test
    void printsTheWholeProgramForTheChosenSize() {
        assertThat(Outcome.of("code --puzzle two-colour -n 8 --language Python").out())
                .contains("        # Uncover the pair\n", "    separate(4)\n")
                .doesNotContain("@", "$");
    }

    @ParameterizedTest
    @ValueSource(strings = {"code", "code --language rust"})
    void namesTheLanguagesOnOffer(String line) {
        assertThat(Outcome.of(line).status()).isEqualTo(2);
        assertThat(Outcome.of(line).err()).contains("python, java, c");
    }

    @Test
    void commentsAreEnglishInEveryLanguage() {
        assertThat(Outcome.of("code --language c --lang zh").out())
                .contains("// Base case")
                .isEqualTo(Outcome.of("code --language c --lang en").out());
    }
}
