package hanoi.cli;

import hanoi.check.Assignment;
import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.lesson.Opening;
import hanoi.lesson.Stride;
import hanoi.model.BadInput;
import hanoi.model.TypedNumber;
import hanoi.picture.Palette;
import hanoi.picture.Panel;
import hanoi.solver.Dialect;
import hanoi.text.Language;
import hanoi.timeline.Grain;
import hanoi.timeline.Player;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A call that names no command: opens the window. */
@Command(name = "hanoi")
final class WindowCommand implements Action {
    private final Consumer<Opening> window;

    @Mixin
    private PuzzleOptions puzzle;

    @Option(names = "--at", paramLabel = "K")
    private @Nullable String at;

    @Option(names = "--line", paramLabel = "L")
    private @Nullable String line;

    @Option(names = "--mode", paramLabel = "NAME")
    private String mode = Mode.WATCH.id();

    @Option(names = "--step", paramLabel = "NAME")
    private String step = Stride.MOVE.id();

    @Option(names = "--panel", paramLabel = "NAME")
    private @Nullable String panel;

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

    WindowCommand(Consumer<Opening> window) {
        this.window = window;
    }

    @Override
    public void run(Terminal terminal) {
        Lesson lesson = new Lesson(puzzle.setup());
        if (file != null) {
            // A long text should not keep the window shut, but these options can only be understood once it is read.
            if (at == null && line == null && panel == null) {
                lesson.errands().postpone();
            }
            check(lesson, file);
        }
        if (at != null) {
            lesson.player().seek(TypedNumber.move(at, lesson.player().timeline().length()));
        }
        Player player = lesson.player();
        if (line != null) {
            player.seek(player.timeline()
                    .at(Grain.LINE, TypedNumber.move(line, player.timeline().length(Grain.LINE))));
        }
        lesson.setStride(Choices.among(Stride.values(), Stride::id, step, "error.step"));
        Mode chosen = Choices.among(Mode.OFFERED.toArray(Mode[]::new), Mode::id, mode, "error.mode");
        if (file == null && chosen == Mode.TRY) {
            lesson.tryFromWatched();
        }
        if (file == null) {
            lesson.enter(chosen);
        }
        Optional<Boolean> dark = Optional.ofNullable(theme)
                .map(name -> Choices.among(Palette.values(), Palette::id, name, "error.theme") == Palette.DARK);
        window.accept(new Opening(
                lesson,
                present,
                dark,
                Optional.ofNullable(common.language).map(Language::code),
                Optional.ofNullable(panel).map(name -> panelFor(lesson, name))));
    }

    private void check(Lesson lesson, String name) {
        // A File takes any name, where a Path would throw.
        if (!new File(name).exists()) {
            throw name.matches("\\w+")
                    ? new BadInput(
                            "error.command",
                            name,
                            List.copyOf(spec.subcommands().keySet()))
                    : new BadInput("error.window.file", name);
        }
        lesson.enter(Mode.CHECK);
        lesson.review()
                .assign(new Assignment(puzzle.namedVariant(), puzzle.sizedSetup(), Optional.empty(), Optional.empty()));
        lesson.review().open(List.of(Path.of(name)));
    }

    private static String panelFor(Lesson lesson, String name) {
        List<String> offered = Stream.concat(
                        Panel.suiting(lesson, Dialect.PYTHON).stream().map(Panel::id), Stream.of(Opening.NO_PANEL))
                .toList();
        return offered.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new BadInput("error.panel", name, offered));
    }
}
