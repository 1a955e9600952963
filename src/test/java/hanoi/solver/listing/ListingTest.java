package hanoi.solver.listing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import hanoi.mode.Narrator;
import hanoi.model.Move;
import hanoi.solver.Setup;
import hanoi.solver.Setups;
import hanoi.support.Message;
import hanoi.text.Language;
import hanoi.text.Messages;
import hanoi.timeline.Event;
import hanoi.timeline.Moment;
import hanoi.timeline.StepUnit;
import hanoi.timeline.Timeline;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ListingTest {
    @TempDir
    Path folder;

    /** Five sizes reach every line but the base cases, which one and two sizes reach. */
    static Stream<Named<Setup>> setups() {
        return Setups.at(1, 2, 5);
    }

    @ParameterizedTest
    @MethodSource("setups")
    void pythonMakesTheSolversMoves(Setup setup) throws Exception {
        assertThat(run(
                        System.getProperty("os.name").startsWith("Windows") ? "python" : "python3",
                        write("hanoi.py", setup, CodeLanguage.PYTHON)))
                .isEqualTo(expected(setup));
    }

    @ParameterizedTest
    @MethodSource("setups")
    void cMakesTheSolversMoves(Setup setup) throws Exception {
        String program = folder.resolve("hanoi.exe").toString();
        assertThat(run(
                        "gcc",
                        "-std=c99",
                        "-Wall",
                        "-Wextra",
                        "-pedantic",
                        "-o",
                        program,
                        write("hanoi.c", setup, CodeLanguage.C)))
                .isEmpty();
        assertThat(run(program)).isEqualTo(expected(setup));
    }

    @ParameterizedTest
    @MethodSource("setups")
    void javaMakesTheSolversMoves(Setup setup) throws Exception {
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                folder.toString(),
                                write("Hanoi.java", setup, CodeLanguage.JAVA)))
                .isZero();
        assertThat(run(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        folder.toString(),
                        "Hanoi"))
                .isEqualTo(expected(setup));
    }

    @ParameterizedTest
    @MethodSource("setups")
    void everyStepLightsALineOfItsKindAndCanBeSaid(Setup setup) {
        Timeline timeline = setup.timeline();
        for (CodeLanguage codeLanguage : CodeLanguage.values()) {
            Listing listing = setup.listing(Notation.DEFAULT);
            for (int line = 1; line <= timeline.length(StepUnit.LINE).intValueExact(); line++) {
                Moment moment = timeline.at(StepUnit.LINE, BigInteger.valueOf(line));
                List<Listing.Line> lines = listing.lines(
                        moment.innermost().orElseThrow().signature().name(), Notation.DEFAULT.with(Notation.Setting.LANGUAGE, codeLanguage.id()), Message::key);
                String code = lines.get(
                                lines.stream().map(Listing.Line::tag).toList().indexOf(moment.tag()))
                        .text();
                if (code.matches("move\\([ABC], [ABC]\\);?")) {
                    Move move = moment.trayMove().orElseThrow().move();
                    assertThat(code).startsWith("move(" + move.from() + ", " + move.to() + ")");
                }
                if (moment.event() instanceof Event.Calling calling) {
                    assertThat(code).startsWith(calling.callee().signature().name() + "(");
                }
                assertThat(code.startsWith("move")).isEqualTo(moment.trayMove().isPresent());
                assertThat(Messages.in(Language.CHINESE).get(Narrator.of(moment, setup.puzzle())))
                        .doesNotContain("{");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("setups")
    void commentsAreAsciiInEnglishAndTheCodeIsTheSameInChinese(Setup setup) {
        String english = setup.program(Notation.DEFAULT, Messages.in(Language.ENGLISH)::get);
        String chinese = setup.program(Notation.DEFAULT, Messages.in(Language.CHINESE)::get);
        assertThat(english).isASCII().isNotEqualTo(chinese);
        assertThat(chinese.replaceAll("#.*", "")).isEqualTo(english.replaceAll("#.*", ""));
    }

    private String write(String name, Setup setup, CodeLanguage codeLanguage) throws IOException {
        return Files.writeString(
                        folder.resolve(name),
                        setup.program(
                                Notation.DEFAULT.with(Notation.Setting.LANGUAGE, codeLanguage.id()),
                                Messages.in(Language.ENGLISH)::get))
                .toString();
    }

    private static List<String> expected(Setup setup) {
        List<String> lines = new ArrayList<>();
        setup.timeline()
                .movesAfter(BigInteger.ZERO)
                .forEachRemaining(move -> lines.add("Move disk from " + move.from() + " to " + move.to()));
        return lines;
    }

    private static List<String> run(String... command) throws IOException, InterruptedException {
        Process process;
        try {
            process = new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException e) {
            return abort(command[0] + " is not installed, so its listings were not run");
        }
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output.lines().toList();
    }
}
