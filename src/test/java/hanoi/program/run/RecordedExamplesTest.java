package hanoi.program.run;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.program.ProgramExample;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.support.ProgressListener;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecordedExamplesTest {
    private static final Path FOLDER = Path.of("src/main/resources/hanoi/program/examples");

    /** With {@code -Drecord}, this writes the recordings. */
    @ParameterizedTest
    @EnumSource
    void aFreshRunGivesTheRecordedTrace(ProgramExample example) throws Exception {
        StudentProgram program = example.program();
        RecordedRun fresh;
        try (Run run = new Run(Runs.PATIENT)) {
            fresh = run.record(Runs.tracerFor(program), program, "3", List.of(), ProgressListener.NONE);
        }
        if (System.getProperty("record") != null) {
            Files.write(FOLDER.resolve(example.id() + ".trace"), fresh.events());
            Files.write(FOLDER.resolve(example.id() + ".output"), fresh.output());
            return;
        }
        Trace expected = fresh.trace(program);
        Trace recorded = example.trace();
        assertThat(Outline.withVariables(recorded)).isNotEmpty().isEqualTo(Outline.withVariables(expected));
        assertThat(recorded).usingRecursiveComparison().ignoringFields("root").isEqualTo(expected);
    }

    @ParameterizedTest
    @EnumSource(names = {"TOWERS_AND_TRAYS", "OWN_STACK", "EVERY_OTHER_TURN"})
    void theRightOnesPrintTheShortestSolution(ProgramExample example) {
        assertThat(example.trace().output().lines().map(line -> line.replaceAll("[^1-3A-C]", "")))
                .containsExactly("1AC", "2AB", "1CB", "3AC", "1BA", "2BC", "1AC");
    }
}
