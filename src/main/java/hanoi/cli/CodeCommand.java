package hanoi.cli;

import hanoi.model.BadInput;
import hanoi.solver.Dialect;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the solver's listing as a whole program. */
@Command(name = "code")
final class CodeCommand implements Action {
    @Mixin
    private PuzzleOptions puzzle;

    @Option(names = "--language", paramLabel = "java|python|c")
    private @Nullable String language;

    @Mixin
    CommonOptions common;

    @Override
    public void run(Terminal terminal) throws IOException {
        List<String> offered = Arrays.stream(Dialect.values()).map(Dialect::id).toList();
        String name = language;
        if (name == null) {
            throw new BadInput("error.dialect.missing", offered);
        }
        Dialect dialect = Dialect.named(name).orElseThrow(() -> new BadInput("error.dialect", name, offered));
        terminal.forMachines().append(puzzle.setup().program(dialect)).flush();
    }
}
