package hanoi.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.program.run.RecordedRun;
import hanoi.program.trace.SourceFile;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.solver.listing.CodeLanguage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * The programs that ship with Hanoi. Each has a recorded trace, and so opens with no Python or JDK. After changing one
 * of them or a tracer, record them again with {@code mvn test -Dtest=RecordedExamplesTest -Drecord}.
 */
public enum ProgramExample {
    NO_SWAP("no_swap.py"),
    PRINTS_LAST("prints_last.py"),
    NO_BASE_CASE("no_base_case.py"),
    TOWERS_AND_TRAYS("TowersAndTrays.java"),
    OWN_STACK("own_stack.py"),
    EVERY_OTHER_TURN("every_other_turn.py");

    private final String fileName;

    ProgramExample(String fileName) {
        this.fileName = fileName;
    }

    /** As typed after {@code --example}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public StudentProgram program() {
        CodeLanguage language = fileName.endsWith(".java") ? CodeLanguage.JAVA : CodeLanguage.PYTHON;
        return new StudentProgram(language, List.of(new SourceFile(fileName, new String(read(fileName), UTF_8))));
    }

    /** The trace of its run for the classic puzzle of three disks. */
    public Trace trace() {
        return new RecordedRun(read(id() + ".trace"), read(id() + ".output")).trace(program());
    }

    private static byte[] read(String name) {
        try (InputStream bytes = ProgramExample.class.getResourceAsStream("examples/" + name)) {
            return Objects.requireNonNull(bytes, name).readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
