package hanoi.mode.checking;

import hanoi.check.Assignment;
import hanoi.program.CheckedProgram;
import hanoi.program.ProgramExample;
import hanoi.program.ProgramFiles;
import hanoi.program.run.RunOptions;
import hanoi.program.trace.StudentProgram;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A student's program, and where it came from.
 *
 * @param file the file that running it again reads afresh
 * @param example the built-in example that it is, whose recorded run is shown
 * @param checked a run that has been made already
 * @param runsAtOnce whether the user has asked for a run with {@code --run}. Nothing else sets this.
 */
public record ProgramSource(
        StudentProgram program,
        Optional<Path> file,
        Optional<ProgramExample> example,
        Optional<CheckedProgram> checked,
        RunOptions options,
        boolean runsAtOnce) {
    public static ProgramSource of(StudentProgram program, Optional<Path> file) {
        return new ProgramSource(program, file, Optional.empty(), Optional.empty(), RunOptions.USUAL, false);
    }

    /** Throws {@link BadInputException} if the file cannot be read. */
    public static ProgramSource read(Path file, Assignment assignment) {
        return of(ProgramFiles.read(file, assignment.encoding()), Optional.of(file));
    }

    public static ProgramSource of(ProgramExample example) {
        return new ProgramSource(
                example.program(), Optional.empty(), Optional.of(example), Optional.empty(), RunOptions.USUAL, false);
    }

    public ProgramSource toRunWith(RunOptions given) {
        return new ProgramSource(program, file, example, checked, given, true);
    }

    public ProgramSource with(Optional<CheckedProgram> run) {
        return new ProgramSource(program, file, example, run, options, false);
    }

    /** The program as its file has it now, with {@code given}, and not yet run. */
    public ProgramSource afresh(RunOptions given, Assignment assignment) {
        StudentProgram now =
                file.map(path -> ProgramFiles.read(path, assignment.encoding())).orElse(program);
        return new ProgramSource(now, file, Optional.empty(), Optional.empty(), given, false);
    }
}
