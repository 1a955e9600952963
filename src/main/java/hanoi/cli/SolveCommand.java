package hanoi.cli;

import hanoi.model.BadInput;
import hanoi.model.Progress;
import hanoi.model.TypedNumber;
import hanoi.solver.Setup;
import hanoi.text.MoveFormat;
import hanoi.text.MoveList;
import hanoi.text.Notation;
import hanoi.text.PegNames;
import hanoi.text.Template;
import hanoi.timeline.Timeline;
import java.io.IOException;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hanoi solve}: lists the moves, or any stretch of them. */
@Command(name = "solve")
final class SolveCommand implements Action {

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

    @Option(names = "--pegs", paramLabel = "x,y,z")
    private @Nullable String pegs;

    @Mixin
    CommonOptions common;

    @Override
    public void run(Terminal terminal) throws IOException {
        if (format != null && template != null) {
            throw new BadInput("error.format.both");
        }
        Setup setup = puzzle.setup(terminal);
        int pegCount = setup.puzzle().rules().pegs();
        PegNames names = pegs == null ? PegNames.letters(pegCount) : PegNames.parse(pegs, pegCount);
        MoveFormat builtIn = format == null ? MoveFormat.TEXT : MoveFormat.named(format);
        Notation notation = template == null
                ? builtIn.notation(terminal.words(), names)
                : new Template(template).notation(terminal.words(), names);
        Timeline timeline = setup.timeline();
        BigInteger skipped = TypedNumber.move(skip, timeline.length());
        BigInteger left = timeline.length().subtract(skipped);
        if (limit == null && left.compareTo(MoveList.MOST_UNASKED) > 0) {
            throw new BadInput("error.limit.needed", left, MoveList.MOST_UNASKED);
        }
        new MoveList(timeline, skipped, TypedNumber.limit(limit, left))
                .write(
                        notation,
                        builtIn.isForMachines() ? terminal.forMachines() : terminal.forPeople(),
                        Progress.IGNORED);
    }
}
