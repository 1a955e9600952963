package hanoi.cli;

import static hanoi.cli.Outcome.printed;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.export.AttemptFile;
import hanoi.solver.Setup;
import hanoi.solver.SetupParser;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.text.MoveFormat;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
    private static final String RIGHT = "A -> B\nA -> C\nB -> C\n";
    private static final String ILLEGAL = "A -> B\nA -> B\nB -> C\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-n 1",
                "-n 4",
                "--puzzle adjacent -n 1",
                "--puzzle adjacent",
                "--puzzle two-colour -n 2",
                "--puzzle two-colour --solver shortest",
                "--puzzle three-colour --solver shortest",
                "--puzzle colour-swap",
                "--puzzle colour-rotate",
                "--start 3/2/1 --goal 1/3/2"
            })
    void whateverSolvePrintsReadsBack(String puzzle) {
        String moves = "\"verdict\":\"shortest\",\"moves\":\""
                + printed("count " + puzzle).strip() + "\"";
        for (String format : MoveFormat.ids()) {
            for (String pegs :
                    List.of("", " --pegs 1,2,3", " --lang zh --pegs x,y,z", " --lang zh", " --pegs 北京,b-2,7")) {
                String text = printed("solve " + puzzle + pegs + " --format " + format);

                assertThat(Outcome.fed(text, "check --json " + puzzle + (pegs.contains("北京") ? pegs : ""))
                                .out())
                        .as(text)
                        .contains(moves);
            }
        }
    }

    @Test
    void aReportLeadsWithTheStrayMoveAndMachinesGetTheIllegalOne() {
        String text = "1 x -> y\n2 x -> z\n1 y -> x\n3 x -> y\n";
        String command = "check -n 3 --pegs x,y,z --target y";

        assertThat(Outcome.fed(text, command).out())
                .startsWith("illegal: Move 3 (line 3, y to x) is the first that is on no shortest route.\n"
                        + "Move 4 (line 4, x to y) is not allowed")
                .contains("The towers before line 3:");
        assertThat(Outcome.fed(text, command + " --json").out()).contains("\"line\":4,\"message\":\"Move 4 ");
        assertThat(Outcome.fed(text, command + " --csv").out()).contains(",illegal,3,4,");
    }

    @Test
    void goingOnPastTheGoalIsTheHeadline() {
        assertThat(Outcome.fed(RIGHT + "C -> A\nC -> B\nA -> B\n", "check -n 2").out())
                .startsWith("wrong-peg: The goal was reached at move 3")
                .doesNotContain("sound");
        assertThat(Outcome.fed(RIGHT + "C -> A\n", "check -n 2").out())
                .startsWith("unfinished: The goal was reached at move 3");
        assertThat(Outcome.fed(RIGHT + "A -> C\n", "check -n 2").out())
                .startsWith("illegal: The goal was reached at move 3");
    }

    @Test
    void columnsBetweenBarsAreNotTakenForFourPegs() {
        String text = """
                Step 0
                1 |   | \s
                2 |   | \s
                Step 1
                  |   | \s
                2 | 1 | \s
                Step 2
                  |   | \s
                  | 1 | 2
                Step 3
                  |   | 1
                  |   | 2
                """;

        assertThat(Outcome.fed(text, "check -n 2").out())
                .startsWith("unreadable: ")
                .doesNotContain("four");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x,y,z   | y  | B
            x,y,z   | Y  | B
            1,2,3   | 2  | B
            甲,乙,丙 | 乙 | B
            p,X,x   | x  | C
            A,C,B   | B  | B
            a,c,b   | c  | C
            b,d,e   | d  | B
            """)
    void theTargetIsALetterOrElseAName(String pegs, String target, String letter) {
        for (String command : List.of("solve", "show --at end", "code --language python", "count --puzzle adjacent")) {
            String options = command + " -n 2 --pegs " + pegs + " --target ";

            assertThat(printed(options + target)).isEqualTo(printed(options + letter));
        }
        assertThat(printed("solve -n 1 --template {to} --pegs " + pegs + " --target " + target))
                .isEqualToIgnoringNewLines(pegs.split(",", -1)[letter.charAt(0) - 'A']);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "w"})
    void aTargetThatIsTheStartOrNoPegIsRefused(String target) {
        Outcome outcome = Outcome.fed(RIGHT, "check --pegs x,y,z --target " + target);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("give the name of a peg, one of y");
    }

    @Test
    void theEncodingCanBeGiven(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("moves.txt"), "将盘子1从A移到C\n", Charset.forName("GBK"));

        assertThat(printed("check --encoding gbk", file.toString()))
                .startsWith("shortest: ")
                .contains("; GBK");
    }

    @ParameterizedTest
    @ValueSource(strings = {"klingon", "?"})
    void anUnknownEncodingIsRefused(String name) {
        Outcome outcome = Outcome.fed(RIGHT, "check --encoding " + name);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("there is no encoding \"" + name + "\"");
    }

    @Test
    void aSavedAttemptReadsBackWithoutOptions(@TempDir Path folder) {
        Setup setup = SetupParser.parse("two-colour", null, "2b 2y/1b/1y", "1y/2y 2b 1b/-", null);
        for (Language language : Language.values()) {
            Path file = folder.resolve(language.code());
            AttemptFile.write(file, setup, setup.timeline(), Messages.in(language));

            assertThat(printed("check", file.toString()))
                    .startsWith("shortest: ")
                    .contains("two-colour with 4 disks");
        }
    }

    @Test
    void oneTextGetsItsTowersAndStatusOneIfItFails() {
        Outcome outcome = Outcome.fed(ILLEGAL, "check");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out())
                .startsWith("illegal: Move 2 (line 2, A to B)")
                .contains("The towers before line 2:", "[==2==]", "Read as: from, to; pegs A B C");
        assertThat(Outcome.fed(RIGHT, "check -").status()).isZero();
        assertThat(Outcome.fed(RIGHT, "check -n 3 --lang zh").out())
                .startsWith("未完成：")
                .contains("目标：");
    }

    @Test
    void jsonIsTheSameInEveryLanguage() {
        String line = Outcome.fed(ILLEGAL, "check --json --lang zh").out();

        assertThat(line)
                .startsWith("{\"file\":\"-\",\"verdict\":\"illegal\",\"moves\":\"1\",\"line\":2,\"message\":\"Move 2")
                .hasLineCount(1);
        assertThat(Outcome.fed(RIGHT, "check --json").out()).contains("\"line\":null", "\"position\":\"-/-/2 1\"");
    }

    @Test
    void oneBadFileNeverStopsTheRest(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("a.class"), new byte[100]);
        Files.writeString(folder.resolve("b.txt"), "");
        Files.writeString(folder.resolve("c.txt"), RIGHT);

        Outcome outcome = Outcome.of("check", folder.toString(), "nowhere.txt");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out())
                .containsSubsequence(
                        "a.class",
                        "not a text file",
                        "b.txt",
                        "empty",
                        "c.txt",
                        "shortest",
                        "nowhere.txt",
                        "no such file",
                        "1 of 4");
        assertThat(Outcome.of("check --json", folder.toString()).out().lines())
                .hasSize(3)
                .allMatch(line -> line.startsWith("{\"file\""));
    }

    @Test
    void csvOpensInASpreadsheetAndRunsNoFormula() {
        assertThat(Outcome.fed(RIGHT, "check --csv - =1+1,x").out().lines())
                .satisfiesExactly(
                        header -> assertThat(header).isEqualTo("\uFEFFfile,verdict,moves,line,message,reading,notes"),
                        row -> assertThat(row).startsWith("'-,shortest,3,,\"Reaches"),
                        row -> assertThat(row).startsWith("\"'=1+1,x\",unreadable,0,,"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check --json --csv      | use one of them
            check --template {from} | needs both {from} and {to}
            check --pegs a,b        | not 3 different names
            check nowhere.txt       | no file or folder "nowhere.txt"
            check -n 0              | not 0
            """)
    void aWrongCallHasStatusTwo(String line, String cause) {
        Outcome outcome = Outcome.of(line);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(cause).hasLineCount(1);
    }

    @Test
    void helpSpeaksOfReading() {
        assertThat(printed("check --help")).contains("[FILE|FOLDER|ZIP ...]", "inferred from each text", "--csv");
    }
}
