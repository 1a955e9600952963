package hanoi.text;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.model.Peg;
import hanoi.model.Tower;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.listing.Notation;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesTest {
    private static final Messages ENGLISH = Messages.in(Language.ENGLISH);
    private static final Messages CHINESE = Messages.in(Language.CHINESE);

    @Test
    void bothLanguagesHaveTheSameKeys() {
        assertThat(CHINESE.keys()).containsExactlyInAnyOrderElementsOf(ENGLISH.keys());
    }

    @Test
    void everyKeyIsUsedAndEveryUsedKeyExists() throws IOException {
        Set<String> literals = literalsInSource();
        Set<String> groups =
                ENGLISH.keys().stream().map(key -> key.split("\\.", -1)[0]).collect(Collectors.toSet());
        assertThat(ENGLISH.keys())
                .allSatisfy(key -> assertThat(literals).as(key).anyMatch(literal -> names(literal, key)));
        assertThat(literals.stream()
                        .filter(literal -> groups.contains(literal.split("\\.", -1)[0]))
                        .filter(literal -> !literal.matches(".*\\.(properties|css|png|py)")))
                .allSatisfy(literal -> assertThat(ENGLISH.keys()).as(literal).anyMatch(key -> names(literal, key)));
    }

    private static boolean names(String literal, String key) {
        return literal.endsWith(".")
                ? key.startsWith(literal)
                : key.matches(Pattern.quote(literal) + "(\\.(long|short|tiny|then|window))?");
    }

    private static Set<String> literalsInSource() throws IOException {
        Set<String> literals = new HashSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Pattern.compile("\"([a-z-]+\\.[a-z0-9.-]*)\"")
                        .matcher(Files.readString(file))
                        .results()
                        .forEach(found -> literals.add(found.group(1)));
            }
        }
        return literals;
    }

    @Test
    void everyPuzzleAndSolverIsNamed() {
        for (PuzzleType type : Catalogue.types()) {
            assertThat(ENGLISH.keys()).contains("puzzle." + type.name(), "rule." + type.name());
            type.solvers().forEach(solver -> assertThat(ENGLISH.keys()).contains("solver." + solver.name()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1023, 17 minutes, 17 分钟",
        "1048575, 12 days, 12 天",
        "1099511627775, '34,800 years', '34,800年'",
        "18446744073709551615, 585 billion years, 5850亿年",
        "1267650600228229401496703205375, 4.0×10²² years, 4.0×10²²年"
    })
    void longRunsAreToldInTheLargestUnit(BigInteger seconds, String english, String chinese) {
        assertThat(LargeNumbers.duration(seconds, ENGLISH)).isEqualTo(english);
        assertThat(LargeNumbers.duration(seconds, CHINESE)).isEqualTo(chinese);
    }

    @Test
    void aLongStackKeepsItsTop() {
        assertThat(TowerText.of(start("classic", 5), 20)).isEqualTo("5 4 3 2 1");
        assertThat(TowerText.of(start("classic", 64), 20)).isEqualTo("64–1");
        assertThat(TowerText.of(start("two-colour", 64), 14)).isEqualTo("… 2b 2y 1b 1y");
    }

    private static Tower start(String puzzle, int sizes) {
        return Catalogue.named(puzzle).puzzle(sizes).start().tower(Peg.A);
    }

    @Test
    void adviceInTheWindowNamesItsControlsAndNoOption() {
        for (Messages messages : List.of(ENGLISH, CHINESE)) {
            assertThat(messages.keys().stream()
                            .filter(key -> key.matches("(judged|cause|doubt|unread|ended|ran|note)\\..*")))
                    .isNotEmpty()
                    .allSatisfy(key -> assertThat(
                                    messages.onScreen(Notation.DEFAULT).get(key))
                            .as(key)
                            .doesNotContainPattern("--[a-z]"));
        }
    }
}
