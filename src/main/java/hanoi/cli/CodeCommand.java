package hanoi.cli;

import hanoi.options.PuzzleOptions;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.BadInputException;
import hanoi.support.Choices;
import hanoi.text.Language;
import hanoi.text.Messages;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hanoi code}: prints the solver's listing as a complete program. */
@Command(name = "code")
final class CodeCommand implements CliCommand {
    @Mixin
    private PuzzleOptions puzzle;

    @Option(names = "--language", paramLabel = "java|python|c")
    private @Nullable String language;

    @Mixin
    CommonOptions common;

    @Override
    public void run(Terminal terminal) throws IOException {
        if (language == null) {
            throw new BadInputException(
                    "error.code-language.missing",
                    Arrays.stream(CodeLanguage.values()).map(CodeLanguage::id).toList());
        }
        CodeLanguage codeLanguage =
                Choices.parse(CodeLanguage.values(), CodeLanguage::id, language, "error.code-language");
        // Output for programs never changes with --lang, so the comments are English.
        Messages english = Messages.in(Language.ENGLISH);
        terminal.forMachines()
                .append(puzzle.setup().program(codeLanguage, english::get))
                .flush();
    }
}
