package hanoi.cli;

import hanoi.check.Assignment;
import hanoi.mode.ModeId;
import hanoi.mode.StartupOptions;
import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.picture.draw.Palette;
import hanoi.picture.panel.Panel;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.BadInputException;
import hanoi.support.Choices;
import hanoi.support.NumberParser;
import hanoi.text.Language;
import hanoi.timeline.StepUnit;
import hanoi.timeline.play.Player;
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
final class WindowCommand implements CliCommand {
    private final Consumer<StartupOptions> window;

    @Mixin
    private PuzzleOptions puzzle;

    @Option(names = "--at", paramLabel = "K")
    private @Nullable String at;

    @Option(names = "--line", paramLabel = "L")
    private @Nullable String line;

    @Option(names = "--mode", paramLabel = "NAME")
    private String mode = ModeId.WATCH.id();

    @Option(names = "--step", paramLabel = "NAME")
    private String step = StepSize.MOVE.id();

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

    WindowCommand(Consumer<StartupOptions> window) {
        this.window = window;
    }

    @Override
    public void run(Terminal terminal) {
        Workspace workspace = new Workspace(puzzle.setup());
        if (file != null) {
            // A long text should not keep the window shut, but these options can only be understood once it is read.
            if (at == null && line == null && panel == null) {
                workspace.tasks().postpone();
            }
            check(workspace, file);
        }
        if (at != null) {
            workspace
                    .player()
                    .seek(NumberParser.move(at, workspace.player().timeline().length()));
        }
        Player player = workspace.player();
        if (line != null) {
            player.seek(player.timeline()
                    .at(StepUnit.LINE, NumberParser.move(line, player.timeline().length(StepUnit.LINE))));
        }
        workspace.setStepSize(Choices.among(StepSize.values(), StepSize::id, step, "error.step"));
        ModeId chosen = Choices.among(ModeId.OFFERED.toArray(ModeId[]::new), ModeId::id, mode, "error.mode");
        if (file == null && chosen == ModeId.TRY) {
            workspace.tryFromWatched();
        }
        if (file == null) {
            workspace.enter(chosen);
        }
        Optional<Boolean> dark = Optional.ofNullable(theme)
                .map(name -> Choices.among(Palette.values(), Palette::id, name, "error.theme") == Palette.DARK);
        window.accept(new StartupOptions(
                workspace,
                present,
                dark,
                Optional.ofNullable(common.language).map(Language::code),
                Optional.ofNullable(panel).map(name -> panelFor(workspace, name))));
    }

    private void check(Workspace workspace, String name) {
        // A File takes any name, where a Path would throw.
        if (!new File(name).exists()) {
            throw name.matches("\\w+")
                    ? new BadInputException(
                            "error.command",
                            name,
                            List.copyOf(spec.subcommands().keySet()))
                    : new BadInputException("error.window.file", name);
        }
        workspace.enter(ModeId.CHECK);
        workspace.checkMode().assign(Assignment.OPEN.withPuzzle(puzzle.namedType(), puzzle.sizedSetup()));
        workspace.checkMode().open(List.of(Path.of(name)));
    }

    private static String panelFor(Workspace workspace, String name) {
        List<String> offered = Stream.concat(
                        Panel.suiting(workspace, CodeLanguage.PYTHON).stream().map(Panel::id),
                        Stream.of(StartupOptions.NO_PANEL))
                .toList();
        return offered.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new BadInputException("error.panel", name, offered));
    }
}
