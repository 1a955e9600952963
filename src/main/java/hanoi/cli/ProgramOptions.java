package hanoi.cli;

import hanoi.check.Assignment;
import hanoi.mode.Bookmark;
import hanoi.mode.Workspace;
import hanoi.mode.checking.ProgramSource;
import hanoi.options.BookmarkOptions;
import hanoi.options.PegOption;
import hanoi.options.ReadingOptions;
import hanoi.options.RunningOptions;
import hanoi.program.trace.Ending;
import hanoi.solver.PuzzleOptions;
import hanoi.support.BackgroundTasks;
import hanoi.support.BadInputException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options with which {@code export} takes a student's program, or an example, in place of a solver. */
final class ProgramOptions {
    @Option(names = "--run", paramLabel = "FILE")
    private @Nullable String file;

    @Option(names = "--example", paramLabel = "NAME")
    private @Nullable String example;

    @Mixin
    private RunningOptions running;

    boolean isGiven() {
        running.read(file != null);
        return file != null || example != null;
    }

    /** Runs the program if one was named, and gives what to open in order to play that run. */
    Bookmark replay(PuzzleOptions puzzle, PegOption pegs) {
        if (file != null && example != null) {
            throw new BadInputException("error.example.both");
        }
        Assignment assignment = new ReadingOptions().assignment(puzzle, pegs);
        ProgramSource source = file == null
                ? BookmarkOptions.exampleNamed(Objects.requireNonNull(example))
                : ProgramSource.read(RunningOptions.sourceFile(file), assignment)
                        .toRunWith(running.read(true));
        Bookmark replay = new Workspace(
                        Bookmark.of(assignment.setupFor(1)).withProgram(source, assignment), new BackgroundTasks())
                .replay();
        Ending ending = replay.program()
                .flatMap(ProgramSource::checked)
                .orElseThrow()
                .trace()
                .ending();
        if (ending.kind() == Ending.Kind.NOT_RUN) {
            throw new BadInputException(
                    ending.reason().key(), ending.reason().values().toArray());
        }
        return replay;
    }
}
