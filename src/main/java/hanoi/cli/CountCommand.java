package hanoi.cli;

import hanoi.options.PegOption;
import hanoi.solver.PuzzleOptions;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code hanoi count}: the number of moves, in plain digits. */
@Command(name = "count")
final class CountCommand implements CliCommand {
    @Mixin
    private PuzzleOptions puzzle;

    @Mixin
    private PegOption pegs;

    @Mixin
    CommonOptions common;

    @Override
    public void run(Terminal terminal) throws IOException {
        // The names serve only --target here, but wrong ones are refused as in every command.
        pegs.namesFor(puzzle.setup());
        terminal.forMachines().append(puzzle.setup().timeline().length() + "\n").flush();
    }
}
