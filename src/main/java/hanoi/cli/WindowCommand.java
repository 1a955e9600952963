package hanoi.cli;

import hanoi.lesson.Opening;
import hanoi.model.BadInput;
import hanoi.solver.Setup;
import hanoi.text.Language;
import hanoi.text.TypedNumber;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A call that names no command: opens the window. */
@Command(name = "hanoi")
final class WindowCommand implements Action {
    private final Consumer<Opening> window;

    @Mixin
    private PuzzleOptions puzzle;

    @Option(names = "--at", paramLabel = "K")
    private String at = "0";

    @Option(names = "--present")
    private boolean present;

    @Option(names = "--theme", paramLabel = "light|dark")
    private @Nullable String theme;

    @Mixin
    private CommonOptions common;

    WindowCommand(Consumer<Opening> window) {
        this.window = window;
    }

    @Override
    public void run(Terminal terminal) {
        Setup setup = puzzle.setup();
        BigInteger moves = TypedNumber.move(at, setup.timeline().length());
        Optional<Boolean> dark = Optional.ofNullable(theme).map(WindowCommand::isDark);
        window.accept(new Opening(
                setup,
                moves,
                present,
                dark,
                Optional.ofNullable(common.language).map(Language::code)));
    }

    private static boolean isDark(String theme) {
        return switch (theme.toLowerCase(Locale.ROOT)) {
            case "light" -> false;
            case "dark" -> true;
            default -> throw new BadInput("error.theme", theme);
        };
    }
}
