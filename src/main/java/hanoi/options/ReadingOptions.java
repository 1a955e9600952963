package hanoi.options;

import hanoi.check.Assignment;
import hanoi.model.Peg;
import hanoi.model.PegNames;
import hanoi.solver.PuzzleOptions;
import hanoi.support.BadInputException;
import hanoi.support.MoveTemplate;
import hanoi.support.ShellWords;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that tell the checker how a program's output is encoded and writes its moves. */
public final class ReadingOptions {

    @Option(names = "--template", paramLabel = "TEXT")
    private @Nullable String template;

    @Option(names = "--encoding", paramLabel = "NAME")
    private @Nullable String encoding;

    public Assignment assignment(PuzzleOptions given, PegOption pegs) {
        PuzzleOptions puzzle = given.withoutAnyTarget();
        return new Assignment(
                puzzle.namedType(),
                puzzle.sizedSetup(),
                puzzle.statedTarget().filter(peg -> puzzle.sizedSetup().isEmpty()),
                given.hasAnyTarget(),
                pegs.namesFor(puzzle.setup()),
                Optional.ofNullable(template).map(MoveTemplate::new),
                Optional.ofNullable(encoding).map(ReadingOptions::charset));
    }

    /** The options that describe {@code assignment}, each preceded by a space. */
    static String write(Assignment assignment) {
        return assignment
                        .setup()
                        .map(setup -> " " + PuzzleOptions.write(setup))
                        .or(() -> assignment.type().map(type -> " --puzzle " + type.name()))
                        .orElse("")
                + ShellWords.option(
                        "--target",
                        assignment.anyTarget()
                                ? Optional.of(PuzzleOptions.ANY_TARGET)
                                : assignment.target().map(Peg::toString))
                + ShellWords.option("--pegs", assignment.pegs().map(PegNames::toString))
                + ShellWords.option("--template", assignment.template().map(MoveTemplate::text))
                + ShellWords.option("--encoding", assignment.encoding().map(Charset::name));
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("error.check.encoding", name);
        }
    }
}
