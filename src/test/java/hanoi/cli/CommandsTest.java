package hanoi.cli;

import static hanoi.cli.Outcome.printed;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.mode.Bookmark;
import hanoi.mode.PanelId;
import hanoi.mode.StartupOptions;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.support.BadInputException;
import hanoi.timeline.StepUnit;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count                                               | 7
            count -n 64 --lang zh                               | 18446744073709551615
            count --puzzle ADJACENT --disks=４                  | 80
            count --puzzle two-color                            | 24
            count --puzzle three-colour -n 9 --solver Shortest  | 53
            count --solver shortest                             | 7
            -n 4 --lang en count --puzzle adjacent              | 80
            count -n 4 -n 5                                     | 31
            """)
    void countPrintsOnePlainNumber(String line, String count) {
        assertThat(printed(line)).isEqualTo(count + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--disks 3"})
    void withoutACommandTheWindowOpensOnTheDefaults(String line) {
        assertThat(Outcome.of(line).windows()).singleElement().satisfies(startup -> {
            assertThat(startup)
                    .isEqualTo(new StartupOptions(
                            Bookmark.of(Setup.of(Catalogue.named("classic"), 3)),
                            startup.workspace(),
                            false,
                            Optional.empty(),
                            Optional.empty(),
                            Optional.empty(),
                            OptionalInt.empty()));
            assertThat(startup.workspace().setup()).isEqualTo(Setup.of(Catalogue.named("classic"), 3));
            assertThat(startup.workspace().player().moment().moves()).isZero();
        });
    }

    @Test
    void theWindowTakesItsOptions() {
        PuzzleType type = Catalogue.named("two-colour");
        Setup setup = Setup.of(type, 4).with(type.solver("shortest"));

        assertThat(Outcome.of(
                                "--puzzle two-colour -n 8 --solver shortest --at end --present --theme Dark --lang ZH --panel Tree --step line")
                        .windows())
                .singleElement()
                .satisfies(startup -> {
                    assertThat(startup)
                            .isEqualTo(new StartupOptions(
                                    startup.bookmark(),
                                    startup.workspace(),
                                    true,
                                    Optional.of(true),
                                    Optional.of("zh"),
                                    Optional.empty(),
                                    OptionalInt.empty()));
                    assertThat(startup.workspace().panels().visible()).isEqualTo(PanelId.TREE);
                    assertThat(startup.workspace().setup()).isEqualTo(setup);
                    assertThat(startup.workspace().player().moment().moves()).isEqualTo(53);
                    assertThat(startup.workspace().player().unit()).isEqualTo(StepUnit.LINE);
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count --puzzle two-colour -n 7   | two-colour needs an even number of disks: try 6 or 8
            count --puzzle three-colour -n 1 | needs a multiple of 3 disks: try 3 or 6
            count -n 101                     | classic takes 1 to 100 disks, not 101
            count -n -1                      | not -1
            count -n three                   | "three" is not a whole number
            count --puzzle spiral            | no puzzle "spiral": try classic, adjacent
            count --solver best              | no solver "best": try textbook, iterative, shortest
            count 5                          | "5" belongs to no option
            count solve                      | "solve" belongs to no option
            count -n                         | --disks needs a value
            show --at --json                 | --at needs a value
            show --json=yes                  | --json takes no value
            --present count                  | "hanoi count" has no option "--present": try --puzzle
            slove                            | no command "slove": try count, solve, show
            @pom.xml                         | no file or folder "@pom.xml"
            --theme pink                     | no theme "pink": try light, dark
            count --lang fr                  | no language "fr": try en, zh
            --at 8                           | no move 8: try 0 to 7
            show --at -1                     | no move -1
            solve --skip 8                   | no move 8
            solve -n 30                      | 1,073,741,823 moves, more than 1,000,000,000: add --limit
            solve --limit -1                 | --limit cannot be -1
            solve --format xml               | no format "xml": try text, pairs, towers, csv, jsonl
            solve --format csv --template x  | use one of them
            solve --template {form}          | no field {form}: try {move}
            solve --pegs x,y                 | "x,y" is not 3 different names
            solve --pegs x,y,x               | is not 3 different names
            solve --pegs x,y,                | is not 3 different names
            solve --pegs x,y,a\tb            | control character
            solve --template \uFFFD          | use a UTF-8 locale
            """)
    void aWrongCallGetsOneLineInEitherLanguageAndStatusTwo(String line, String cause) {
        Outcome english = Outcome.of(line);
        Outcome chinese = Outcome.of("--lang=zh " + line.replace("--lang fr", "--lang fr --lang zh"));

        assertThat(english.err()).startsWith("hanoi: ").contains(cause).hasLineCount(1);
        assertThat(chinese.err()).containsPattern("\\p{IsHan}").hasLineCount(1);
        assertThat(List.of(english, chinese)).allSatisfy(outcome -> {
            assertThat(outcome.status()).isEqualTo(2);
            assertThat(outcome.out()).isEmpty();
            assertThat(outcome.windows()).isEmpty();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-n 4"})
    void aWindowThatCannotOpenIsReportedLikeAnyOtherRefusal(String line) {
        Consumer<StartupOptions> window = startup -> {
            throw new BadInputException("error.theme", "x");
        };

        Outcome outcome = Outcome.with(OutputStream.nullOutputStream(), window, StandardCharsets.UTF_8, line);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).startsWith("hanoi: there is no theme").hasLineCount(1);
    }

    @Test
    void aFaultIsNamedWithoutAStackTrace() {
        Consumer<StartupOptions> window = startup -> {
            throw new IllegalStateException("stuck");
        };

        Outcome outcome = Outcome.with(OutputStream.nullOutputStream(), window, StandardCharsets.UTF_8, "");

        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.err()).contains("stuck").hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({"'', --theme", "count, --solver", "solve, {colour}", "show, --json"})
    void everyCommandHasHelpAndAVersionInBothLanguages(String command, String mention) {
        assertThat(printed(command + " --help"))
                .startsWith("Usage: hanoi " + command)
                .contains(mention, "three-colour");
        assertThat(printed("-h --lang zh " + command))
                .startsWith("用法：hanoi " + command)
                .contains(mention, "显示本帮助");
        assertThat(printed(command + " --help").lines()).allMatch(line -> line.length() <= 80);
        assertThat(printed(command + " --version")).startsWith("Hanoi").hasLineCount(1);
    }

    @Test
    void runningOutOfMemoryIsOneLineAndStatusThree() {
        Consumer<StartupOptions> window = startup -> {
            throw new OutOfMemoryError("Java heap space");
        };
        Outcome outcome = Outcome.with(OutputStream.nullOutputStream(), window, StandardCharsets.UTF_8, "");
        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.err()).contains("not enough memory").hasLineCount(1);
    }
}
