package hanoi.program.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.program.ProgramExample;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TracedCall;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RecordedRunTest {
    private static final Path FOLDER = Path.of("src/main/resources/hanoi/program/examples");
    private static final StudentProgram PROGRAM = ProgramExample.TOWERS_AND_TRAYS.program();

    @Test
    void bytesOfOutputBecomeCharacters() {
        String events = """
                ["function",0,0,1,"",[],"whole"]
                ["call",0,0,[],0,0]
                ["line",0,0,[],1]
                ["line",0,6,[],2]
                ["return",0,12,[],null]
                ["end","finished",-1,0,""]
                """;
        Trace trace = new RecordedRun(events.getBytes(UTF_8), "盘1\r\n盘2\r\n".getBytes(UTF_8)).trace(PROGRAM);
        assertThat(trace.output()).isEqualTo("盘1\n盘2\n");
        assertThat(Outline.of(trace)).isEqualTo("1 prints 盘1\n2 prints 盘2\n");
    }

    @Test
    void aFileThatIsCutShortOrGarbledStillGivesASoundTrace() throws IOException {
        byte[] events = Files.readAllBytes(FOLDER.resolve("towers-and-trays.trace"));
        byte[] output = Files.readAllBytes(FOLDER.resolve("towers-and-trays.output"));
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            byte[] garbled = events.clone();
            garbled[random.nextInt(events.length)] = (byte) "0129-[]{\",\0\u00ff".charAt(random.nextInt(12));
            List<String> lines =
                    new ArrayList<>(new String(events, UTF_8).lines().toList());
            Collections.swap(lines, random.nextInt(lines.size()), random.nextInt(lines.size()));
            for (byte[] spoilt : List.of(
                    garbled,
                    Arrays.copyOf(events, random.nextInt(events.length)),
                    String.join("\n", lines).getBytes(UTF_8))) {
                assertSound(new RecordedRun(spoilt, output).trace(PROGRAM));
            }
        }
        assertSound(new RecordedRun("[".repeat(100_000).getBytes(UTF_8), output).trace(PROGRAM));
    }

    @Test
    void theExamplesAreSound() {
        for (ProgramExample example : ProgramExample.values()) {
            assertSound(example.trace());
        }
    }

    /** Steps are numbered in order, and each begins where the output of the one before it ends. */
    private static void assertSound(Trace trace) {
        List<TraceStep> steps = new ArrayList<>();
        trace.root().ifPresent(root -> addSteps(root, steps));
        int printed = 0;
        for (int number = 0; number < steps.size(); number++) {
            TraceStep step = steps.get(number);
            assertThat(step.number()).isEqualTo(number);
            assertThat(step.printedBefore()).isEqualTo(printed);
            assertThat(step.printed()).isBetween(printed, trace.output().length());
            printed = step.callee().isPresent() ? printed : step.printed();
        }
    }

    private static void addSteps(TracedCall call, List<TraceStep> steps) {
        for (TraceStep step : call.steps()) {
            steps.add(step);
            step.callee().ifPresent(callee -> addSteps(callee, steps));
        }
    }
}
