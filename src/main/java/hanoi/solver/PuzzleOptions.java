package hanoi.solver;

import hanoi.model.Peg;
import hanoi.model.Puzzle;
import hanoi.support.BadInputException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that choose a puzzle and its solver, for the window, every command and a checked text. */
public final class PuzzleOptions {
    public static final String ANY_TARGET = "any";

    @Option(names = "--puzzle", paramLabel = "NAME")
    private @Nullable String puzzle;

    @Option(
            names = {"-n", "--disks"},
            paramLabel = "N")
    private @Nullable String disks;

    @Option(names = "--solver", paramLabel = "NAME")
    private @Nullable String solver;

    @Option(names = "--start", paramLabel = "POSITION")
    private @Nullable String start;

    @Option(names = "--goal", paramLabel = "POSITION")
    private @Nullable String goal;

    @Option(names = "--target", paramLabel = "PEG")
    private @Nullable String target;

    /** The command that these options are part of. Its {@code --pegs} gives names that the target may use. */
    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    /** The puzzle, if one was named. */
    public Optional<PuzzleType> namedType() {
        return Optional.ofNullable(puzzle).map(Catalogue::named);
    }

    /** The setup, if the options say how many disks it has. */
    public Optional<Setup> sizedSetup() {
        return disks == null && start == null && goal == null ? Optional.empty() : Optional.of(setup());
    }

    /** The peg that the tower goes to, if the options say so and do not leave it to the user's notation. */
    public Optional<Peg> statedTarget() {
        return target == null && start == null && goal == null ? Optional.empty() : setup().target();
    }

    /** Whether the target is {@code any}, which only the checker understands. */
    public boolean hasAnyTarget() {
        return ANY_TARGET.equalsIgnoreCase(target);
    }

    /** These options as if {@code --target any} had not been given. */
    public PuzzleOptions withoutAnyTarget() {
        if (!hasAnyTarget()) {
            return this;
        }
        // Whatever rules out one target rules out any.
        if (withTarget(Peg.B.toString()).setup().target().isEmpty()) {
            throw new BadInputException("error.target.any");
        }
        return withTarget(null);
    }

    private PuzzleOptions withTarget(@Nullable String newTarget) {
        PuzzleOptions copy = new PuzzleOptions();
        copy.puzzle = puzzle;
        copy.disks = disks;
        copy.solver = solver;
        copy.start = start;
        copy.goal = goal;
        copy.target = newTarget;
        copy.command = command;
        return copy;
    }

    private @Nullable String pegNames() {
        OptionSpec pegs = command == null ? null : command.findOption("--pegs");
        return pegs == null ? null : pegs.getValue();
    }

    public Setup setup() {
        Setup setup = SetupParser.parse(puzzle, disks, start, goal, target, pegNames());
        if (solver == null) {
            return setup;
        }
        if (setup.isStandard()) {
            return setup.with(setup.type().solver(solver));
        }
        if (!solver.equalsIgnoreCase(Solver.SHORTEST)) {
            throw new BadInputException("error.solver.usual", solver);
        }
        return setup;
    }

    /** The options that choose the puzzle of {@code setup}. The start and goal are included only if not standard. */
    public static String write(Setup setup) {
        Puzzle puzzle = setup.puzzle();
        Puzzle standard = setup.type().puzzle(puzzle.sizes());
        // Double quotes work in every shell, and are safe here because a position has nothing a shell would expand.
        return "--puzzle " + puzzle.name() + " --disks " + puzzle.disks()
                + (puzzle.start().equals(standard.start()) ? "" : " --start \"" + puzzle.start() + "\"")
                + (puzzle.goal().equals(standard.goal())
                        ? ""
                        : setup.target().map(peg -> " --target " + peg).orElse(" --goal \"" + puzzle.goal() + "\""));
    }
}
