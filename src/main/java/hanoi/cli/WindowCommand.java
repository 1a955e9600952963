package hanoi.cli;

import hanoi.lesson.Lesson;
import hanoi.lesson.LessonDetector;
import hanoi.lesson.LessonFiles;
import hanoi.lesson.LessonParser;
import hanoi.mode.Bookmark;
import hanoi.mode.StartupOptions;
import hanoi.mode.Workspace;
import hanoi.options.BookmarkOptions;
import hanoi.options.RunningOptions;
import hanoi.picture.board.SlideWarnings;
import hanoi.picture.draw.Palette;
import hanoi.program.run.RunOptions;
import hanoi.support.BackgroundTasks;
import hanoi.support.BadInputException;
import hanoi.support.Choices;
import hanoi.support.NumberParser;
import hanoi.text.Language;
import java.io.File;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code hanoi} with no subcommand: opens the window. */
@Command(name = "hanoi")
final class WindowCommand implements CliCommand {
    private final Consumer<StartupOptions> window;

    @Mixin
    private BookmarkOptions bookmarkOptions;

    @Option(names = "--run", paramLabel = "FILE")
    private @Nullable String program;

    @Mixin
    private RunningOptions running;

    @Option(names = "--lesson", paramLabel = "NAME|FILE")
    private @Nullable String lesson;

    @Option(names = "--slide", paramLabel = "N")
    private @Nullable String slide;

    @Option(names = "--screen", paramLabel = "N")
    private @Nullable String screen;

    @Option(names = "--present")
    private boolean present;

    @Option(names = "--theme", paramLabel = "light|dark")
    private @Nullable String theme;

    @Mixin
    private CommonOptions common;

    @Parameters(arity = "0..1", paramLabel = "FILE")
    private @Nullable String file;

    @Spec
    private CommandSpec spec;

    WindowCommand(Consumer<StartupOptions> window) {
        this.window = window;
    }

    @Override
    public void run(Terminal terminal) {
        if (lesson == null && file != null && LessonDetector.isNamedAsLesson(file)) {
            lesson = file;
            file = null;
        }
        Bookmark bookmark = bookmark();
        BackgroundTasks tasks = new BackgroundTasks();
        // Check the file after the window opens, so that a long one does not delay it. That is not possible when a
        // place or a panel was asked for, since those exist only once the file has been read.
        if (bookmark.place().isEmpty() && bookmark.panel().isEmpty()) {
            tasks.postpone();
        }
        Optional<Boolean> dark = Optional.ofNullable(theme)
                .map(name -> Choices.parse(Palette.values(), Palette::id, name, "error.theme") == Palette.DARK);
        window.accept(new StartupOptions(
                bookmark,
                new Workspace(bookmark, tasks),
                present,
                dark,
                Optional.ofNullable(common.language).map(Language::code),
                lessonStart(terminal),
                screen == null
                        ? OptionalInt.empty()
                        : OptionalInt.of(index(screen, Integer.MAX_VALUE, "error.screen"))));
    }

    private Bookmark bookmark() {
        RunOptions options = running.read(program != null);
        if (program == null) {
            return bookmarkOptions.read(Optional.ofNullable(file).map(this::existingFile));
        }
        if (file != null || lesson != null) {
            throw new BadInputException("error.example.both");
        }
        Bookmark opened = bookmarkOptions.read(Optional.of(RunningOptions.sourceFile(program)));
        return opened.withProgram(opened.program().orElseThrow().toRunWith(options), opened.assignment());
    }

    /** Reads the lesson once before the window opens, so that a mistake in it is refused like any other. */
    private Optional<StartupOptions.LessonStart> lessonStart(Terminal terminal) {
        if (lesson == null) {
            if (slide != null) {
                throw new BadInputException("error.slide.alone");
            }
            return Optional.empty();
        }
        if (file != null) {
            throw new BadInputException("error.lesson.both");
        }
        Lesson read = LessonParser.parseToShow(
                LessonFiles.read(lesson, terminal.language().code()), LessonFiles.folderOf(lesson));
        SlideWarnings.of(read).forEach(warning -> terminal.printError(warning.message()));
        int slides = read.slides().size();
        return Optional.of(
                new StartupOptions.LessonStart(lesson, slide == null ? 0 : index(slide, slides, "error.slide")));
    }

    /** Turns a number that counts from 1 into an index. */
    private static int index(String text, int count, String errorKey) {
        BigInteger number = NumberParser.parse(text);
        if (number.signum() <= 0 || number.compareTo(BigInteger.valueOf(count)) > 0) {
            throw new BadInputException(errorKey, number, count);
        }
        return number.intValue() - 1;
    }

    private Path existingFile(String name) {
        // File accepts any name, whereas Path.of throws for an invalid one.
        if (new File(name).exists()) {
            return Path.of(name);
        }
        throw name.matches("\\w+")
                ? new BadInputException(
                        "error.command", name, List.copyOf(spec.subcommands().keySet()))
                : new BadInputException("error.window.file", name);
    }
}
