package hanoi.cli;

import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.solver.SetupParser;
import hanoi.solver.Solver;
import hanoi.support.BadInputException;
import hanoi.support.Message;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a puzzle and its solver, for the window and every command alike. */
final class PuzzleOptions {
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

    /** As {@link #setup()}, with a word on standard error if the route is not known to be shortest. */
    Setup setup(Terminal terminal) {
        Setup setup = setup();
        if (setup.algorithm().isEmpty() && !setup.isMinimal()) {
            terminal.printError(Message.of("note.built"));
        }
        return setup;
    }

    /** The puzzle, if one was named. */
    Optional<PuzzleType> namedType() {
        return Optional.ofNullable(puzzle).map(Catalogue::named);
    }

    /** The setup, if the options say how many disks it has. */
    Optional<Setup> sizedSetup() {
        return disks == null && start == null && goal == null ? Optional.empty() : Optional.of(setup());
    }

    Setup setup() {
        Setup setup = new SetupParser(puzzle, disks, start, goal).setup();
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
}
