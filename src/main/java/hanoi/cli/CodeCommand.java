package hanoi.cli;

import hanoi.model.BadInput;
import hanoi.solver.Dialect;
import java.io.IOException;
import java.util.Arrays;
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
        if (language == null) {
            throw new BadInput(
                    "error.dialect.missing",
                    Arrays.stream(Dialect.values()).map(Dialect::id).toList());
        }
        Dialect dialect = Choices.among(Dialect.values(), Dialect::id, language, "error.dialect");
        terminal.forMachines().append(puzzle.setup().program(dialect)).flush();
    }
}
