package hanoi.options;

import hanoi.check.Assignment;
import hanoi.mode.Bookmark;
import hanoi.mode.ModeId;
import hanoi.mode.PanelId;
import hanoi.mode.Place;
import hanoi.mode.StepSize;
import hanoi.mode.checking.ProgramSource;
import hanoi.program.ProgramExample;
import hanoi.program.ProgramFiles;
import hanoi.solver.PuzzleOptions;
import hanoi.support.BadInputException;
import hanoi.support.Choices;
import hanoi.support.ShellWords;
import hanoi.timeline.StepUnit;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The command-line options that describe a {@link Bookmark}. {@link #read} turns options into a bookmark, and
 * {@link #write} does the reverse.
 */
public final class BookmarkOptions {
    @Mixin
    private PuzzleOptions puzzle;

    @Option(names = "--at", paramLabel = "K")
    private @Nullable String at;

    @Option(names = "--line", paramLabel = "L")
    private @Nullable String line;

    @Option(names = "--mode", paramLabel = "NAME")
    private String mode = ModeId.WATCH.id();

    @Option(names = "--compare")
    private boolean compare;

    @Option(names = "--step", paramLabel = "NAME")
    private String step = StepSize.MOVE.id();

    @Option(names = "--panel", paramLabel = "NAME")
    private @Nullable String panel;

    @Option(names = "--example", paramLabel = "NAME")
    private @Nullable String example;

    @Mixin
    private NotationOptions notation;

    @Mixin
    private ReadingOptions reading;

    /** A {@code file} is checked or, if it is a source, shown and not run. Throws {@link BadInputException} if an option's value is invalid. */
    public Bookmark read(Optional<Path> file) {
        boolean checks = file.isPresent() || mode.equalsIgnoreCase(ModeId.CHECK.id());
        Optional<Assignment> assignment =
                checks ? Optional.of(reading.assignment(puzzle, notation.pegs)) : Optional.empty();
        PuzzleOptions shown = checks ? puzzle.withoutAnyTarget() : puzzle;
        Bookmark bookmark = Bookmark.of(shown.setup())
                .withNotation(notation.settings(shown))
                .withStepSize(Choices.parse(StepSize.values(), StepSize::id, step, "error.step"))
                .withMode(Choices.parse(ModeId.OFFERED.toArray(ModeId[]::new), ModeId::id, mode, "error.mode"));
        if (compare) {
            bookmark = bookmark.comparing();
        }
        if (at != null) {
            bookmark = bookmark.withPlace(Place.parse(StepUnit.MOVE, at));
        }
        if (line != null) {
            bookmark = bookmark.withPlace(Place.parse(StepUnit.LINE, line));
        }
        if (panel != null) {
            bookmark = bookmark.withPanel(Choices.parse(PanelId.values(), PanelId::id, panel, "error.panel"));
        }
        if (example != null) {
            if (checks) {
                throw new BadInputException("error.example.both");
            }
            return bookmark.withProgram(exampleNamed(example), Assignment.OPEN);
        }
        if (file.filter(path -> ProgramFiles.isSource(path.toString()) && !Files.isDirectory(path))
                .isPresent()) {
            return bookmark.withProgram(ProgramSource.read(file.get(), assignment.orElseThrow()), assignment.get());
        }
        return assignment.isPresent() ? bookmark.withCheck(assignment.get(), file) : bookmark;
    }

    public static ProgramSource exampleNamed(String name) {
        return ProgramSource.of(Choices.parse(ProgramExample.values(), ProgramExample::id, name, "error.example"));
    }

    /** The options for {@code bookmark}, quoted so that they can be pasted into a shell. */
    public static String write(Bookmark bookmark) {
        StringBuilder options = new StringBuilder();
        Optional<ProgramSource> program = bookmark.program();
        if (program.flatMap(ProgramSource::example).isPresent()) {
            options.append(
                    ShellWords.option("--example", program.get().example().map(ProgramExample::id)));
        } else if (bookmark.mode().button() == ModeId.CHECK) {
            options.append(ReadingOptions.write(bookmark.assignment()));
        } else {
            options.append(PuzzleOptions.write(bookmark.setup()));
            options.append(" --solver ").append(bookmark.setup().solver().name());
            options.append(NotationOptions.write(bookmark.notation()));
        }
        bookmark.place()
                .ifPresent(place -> options.append(place.unit() == StepUnit.MOVE ? " --at " : " --line ")
                        .append(place.count().map(BigInteger::toString).orElse("end")));
        if (bookmark.stepSize() != StepSize.MOVE) {
            options.append(" --step ").append(bookmark.stepSize().id());
        }
        if (bookmark.mode() == ModeId.COMPARE) {
            options.append(" --compare");
        } else if (bookmark.mode() != ModeId.WATCH && program.isEmpty()) {
            options.append(" --mode ").append(bookmark.mode().id());
        }
        options.append(ShellWords.option("--panel", bookmark.panel().map(PanelId::id)));
        program.filter(ProgramSource::runsAtOnce)
                .ifPresent(source ->
                        options.append(RunningOptions.write(source.options())).append(" --run"));
        bookmark.file()
                .or(() -> program.flatMap(ProgramSource::file))
                .ifPresent(file -> options.append(' ')
                        .append(ShellWords.quoted(file.toAbsolutePath().toString())));
        return options.toString().strip();
    }
}
