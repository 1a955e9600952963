package hanoi.program;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.check.Assignment;
import hanoi.model.Position;
import hanoi.program.run.ProgramRunner;
import hanoi.program.run.RunOptions;
import hanoi.program.trace.SourceFile;
import hanoi.program.trace.StudentProgram;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.ProgressListener;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Runs and checks a program, and asserts what must hold for every one. */
final class Checked {
    static final Path RESOURCES = Path.of("src/test/resources/hanoi/program");
    static final Messages ENGLISH = Messages.in(Language.ENGLISH);

    private Checked() {}

    static Assignment task(Setup setup) {
        return Assignment.OPEN.withPuzzle(Optional.of(setup.type()), Optional.of(setup));
    }

    static Assignment disks(int count) {
        return task(Setup.of(Catalogue.types().get(0), count));
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static CheckedProgram python(String source, Assignment task) {
        return program("hanoi.py", source, task);
    }

    static CheckedProgram program(String name, String source, Assignment task) {
        CodeLanguage language = name.endsWith(".py") ? CodeLanguage.PYTHON : CodeLanguage.JAVA;
        StudentProgram program = new StudentProgram(language, List.of(new SourceFile(name, source)));
        CheckedProgram checked = ProgramChecker.check(
                program, ProgramRunner.run(program, task, RunOptions.USUAL, ProgressListener.NONE), task);
        Position position = checked.report().setup().puzzle().start();
        for (TracedMove traced :
                checked.moves().subList(0, checked.report().moves().length().intValueExact())) {
            position = position.after(traced.move());
        }
        assertThat(position).as(source).isEqualTo(checked.report().end());
        checked.fault().ifPresent(fault -> {
            assertThat(checked.report().verdict().passes()).as(source).isFalse();
            assertThat(checked.report().notes()).noneMatch(note -> note.key().startsWith("cause."));
            for (Language each : Language.values()) {
                assertThat(Messages.in(each).get(fault.headline())).hasSizeLessThanOrEqualTo(52);
                assertThat(Messages.in(each).get(fault.reason())).isNotBlank();
            }
        });
        return checked;
    }

    /** The faulty line's number, or "none". */
    static String blamed(CheckedProgram checked) {
        return checked.fault()
                .map(fault -> Integer.toString(fault.line().number()))
                .orElse("none");
    }
}
