package hanoi.cli;

import hanoi.options.NotationOptions;
import hanoi.solver.PuzzleOptions;
import hanoi.solver.listing.CodeLanguage;
import hanoi.solver.listing.Notation;
import hanoi.support.BadInputException;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.IOException;
import java.util.Arrays;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code hanoi code}: prints the solver's listing as a complete program. */
@Command(name = "code")
final class CodeCommand implements CliCommand {
    @Mixin
    private PuzzleOptions puzzle;

    @Mixin
    private NotationOptions notation;

    @Mixin
    CommonOptions common;

    @Override
    public void run(Terminal terminal) throws IOException {
        if (!notation.settings(puzzle).containsKey(Notation.Setting.LANGUAGE)) {
            throw new BadInputException(
                    "error.code-language.missing",
                    Arrays.stream(CodeLanguage.values()).map(CodeLanguage::id).toList());
        }

        // Output for programs never changes with --lang, so the comments are English.
        Messages english = Messages.in(Language.ENGLISH);
        terminal.forMachines()
                .append(puzzle.setup().program(notation.notation(puzzle), english::get))
                .flush();
    }
}
