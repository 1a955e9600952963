package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.text.Language;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckRunTest {
    private static final String RIGHT = """
            def run(n, a, b, c):
                if n == 1:
                    print(a, '->', c)
                else:
                    run(n - 1, a, c, b)
                    print(a, '->', c)
                    run(n - 1, b, a, c)
            run(int(input()), 'A', 'B', 'C')
            """;

    @TempDir
    Path folder;

    @TempDir
    Path elsewhere;

    @BeforeEach
    void handIn() throws IOException {
        Files.writeString(folder.resolve("a.py"), "import time; time.sleep(0.3)\n" + RIGHT);
        Files.writeString(folder.resolve("b.py"), RIGHT.replace("a, c, b)", "a, b, c)  # \033[2J"));
        Files.writeString(folder.resolve("c.py"), "for m in 'AC AB CB AC BA BC AC'.split(): print(m[0], '->', m[1])");
        Files.writeString(folder.resolve("d.txt"), "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n");
    }

    @Test
    void theCsvHasEachRowInOrderWithTwoMoreColumns() {
        Outcome outcome = Outcome.of("check --run --csv -n 3", folder.toString());
        List<String> rows = outcome.out().lines().toList();
        assertThat(rows).hasSize(5);
        assertThat(rows.get(0)).endsWith(",notes,source_line,recursive");
        assertThat(rows.get(1)).contains("a.py,shortest,7,").endsWith(",,true");
        assertThat(rows.get(2)).contains("b.py,illegal,").endsWith(",5,true");
        assertThat(rows.get(3)).contains("c.py,shortest,7,").endsWith(",,false");
        assertThat(rows.get(4)).contains("d.txt,shortest,7,").endsWith(",,");
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void aProgramThatDoesNotCompileIsNotMarkedAsLackingRecursion() throws IOException {
        Path broken = Files.writeString(elsewhere.resolve("e.py"), RIGHT.replace("else:", "else"));
        assertThat(Outcome.of("check --run --csv", broken.toString()).out()).endsWith(",4,\n");
    }

    @Test
    void theJsonDescribesTheProgram() {
        List<String> rows = Outcome.of("check --run --json", folder.toString())
                .out()
                .lines()
                .toList();
        assertThat(rows.get(1))
                .contains("\"program\":{\"language\":\"python\",\"ended\":\"finished\",\"recursive\":true,"
                        + "\"fault\":{\"line\":5,\"call\":\"run(n=3, a='A', b='B', c='C')\",\"message\":\"Line 5");
        assertThat(rows.get(2)).endsWith("\"recursive\":false,\"fault\":null}}");
        assertThat(rows.get(3)).endsWith("\"program\":null}");
    }

    @Test
    void theTableNamesTheLineAndTheFeedbackQuotesIt() throws IOException {
        String table = Outcome.of("check --run --feedback", elsewhere.toString(), folder.toString())
                .out();
        assertThat(table).contains("Faulty line: 5.", "3 of 4 reached").containsOnlyOnce("not recursive");
        assertThat(Files.readString(elsewhere.resolve("b.py.feedback.txt")))
                .contains("5 | run(n - 1, a, b, c)  # ?[2J", "In the call run(n=3, a='A', b='B', c='C'):")
                .containsPattern("5 +disks 1-2 from A to B +disks 1-2 from A to C +wrong");
        assertThat(Files.readString(elsewhere.resolve("c.py.feedback.txt"))).contains("not recursive");
    }

    @Test
    void anErrorIsToldOnce() throws IOException {
        Path program = Files.writeString(folder.resolve("e.py"), RIGHT.replace("'->', c", "'->', d"));
        assertThat(Outcome.of("check --run", program.toString()).out())
                .contains("| print(a, '->', d)")
                .containsOnlyOnce("NameError");
        assertThat(Outcome.of("check --run", folder.toString()).out()).containsOnlyOnce("NameError");
    }

    @Test
    void theInputReachesTheProgram() {
        assertThat(Outcome.of("check --run --input 4", folder.resolve("a.py").toString())
                        .out())
                .startsWith("shortest: Reaches the goal in 15 moves");
    }

    @Test
    void nothingRunsUnasked() throws IOException {
        Path trail = elsewhere.resolve("ran");
        Path program = Files.writeString(folder.resolve("e.py"), "open(r'" + trail + "', 'w')\n");
        assertThat(Outcome.of("check --csv", folder.toString()).out()).doesNotContain("source_line");
        assertThat(Outcome.of("check --json", program.toString()).out()).doesNotContain("\"program\"");
        assertThat(Outcome.of("check --input 3", program.toString()).status()).isEqualTo(2);
        assertThat(trail).doesNotExist();
        Outcome.of("check --run", program.toString());
        assertThat(trail).exists();
    }

    @Test
    void runningNeedsAFile() {
        assertThat(Outcome.of("check --run").err()).contains("--run needs");
    }

    @Test
    void progressMakesWayForRowsAndIsOnlyForATerminal() throws IOException {
        String count = "Running the programs: 1 of 4 done";
        assertThat(screen(true)).isEqualTo("\r\r" + count + "\r" + " ".repeat(count.length()) + "\rrow\n");
        assertThat(screen(false)).isEqualTo("row\n");
    }

    private static String screen(boolean isSeen) throws IOException {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(),
                screen,
                UTF_8,
                new PrintStream(screen, true, UTF_8),
                UTF_8,
                Language.ENGLISH);
        try (ProgressLine line = new ProgressLine(terminal, 4, isSeen)) {
            line.report(0.25);
            line.above(terminal.forPeople()).append("row\n").flush();
        }
        return screen.toString(UTF_8);
    }
}
