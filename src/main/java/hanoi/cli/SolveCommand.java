package hanoi.cli;

import hanoi.model.PegNames;
import hanoi.options.PegOption;
import hanoi.solver.PuzzleOptions;
import hanoi.solver.Setup;
import hanoi.support.BadInputException;
import hanoi.support.MoveTemplate;
import hanoi.support.NumberParser;
import hanoi.support.ProgressListener;
import hanoi.text.MoveFormat;
import hanoi.text.MoveListStyle;
import hanoi.text.MoveListWriter;
import hanoi.timeline.Timeline;
import java.io.IOException;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hanoi solve}: lists all the moves, or a range of them. */
@Command(name = "solve")
final class SolveCommand implements CliCommand {

    @Mixin
    private PuzzleOptions puzzle;

    @Option(names = "--skip", paramLabel = "K")
    private String skip = "0";

    @Option(names = "--limit", paramLabel = "M|all")
    private @Nullable String limit;

    @Option(names = "--format", paramLabel = "NAME")
    private @Nullable String format;

    @Option(names = "--template", paramLabel = "TEXT")
    private @Nullable String template;

    @Mixin
    private PegOption pegs;

    @Mixin
    CommonOptions common;

    @Override
    public void run(Terminal terminal) throws IOException {
        if (format != null && template != null) {
            throw new BadInputException("error.format.both");
        }
        Setup setup = puzzle.setup();
        PegNames names = pegs.namesFor(setup)
                .orElse(PegNames.letters(setup.puzzle().rules().pegs()));
        MoveFormat builtIn = format == null ? MoveFormat.TEXT : MoveFormat.named(format);
        MoveListStyle style = template == null
                ? builtIn.style(terminal.messages(), names)
                : MoveListStyle.of(new MoveTemplate(template), terminal.messages(), names);
        Timeline timeline = setup.timeline();
        BigInteger skipped = NumberParser.parseMove(skip, timeline.length());
        BigInteger left = timeline.length().subtract(skipped);
        if (limit == null && left.compareTo(MoveListWriter.MAX_WITHOUT_LIMIT) > 0) {
            throw new BadInputException("error.limit.needed", left, MoveListWriter.MAX_WITHOUT_LIMIT);
        }
        new MoveListWriter(timeline, skipped, NumberParser.parseLimit(limit, left))
                .write(
                        style,
                        builtIn.isForMachines() ? terminal.forMachines() : terminal.forPeople(),
                        ProgressListener.NONE);
    }
}
