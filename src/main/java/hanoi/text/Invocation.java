package hanoi.text;

import hanoi.model.Puzzle;
import hanoi.solver.Setup;

/** Writes the options that choose a setup, as they would be typed. */
public final class Invocation {
    private Invocation() {}

    /** The puzzle, and its start and goal where those are not its own. Double quotes work in every common shell. */
    public static String puzzle(Setup setup) {
        Puzzle puzzle = setup.puzzle();
        Puzzle usual = setup.variant().puzzle(puzzle.sizes());
        return "--puzzle " + puzzle.name() + " --disks " + puzzle.disks()
                + (puzzle.start().equals(usual.start()) ? "" : " --start \"" + puzzle.start() + "\"")
                + (puzzle.goal().equals(usual.goal()) ? "" : " --goal \"" + puzzle.goal() + "\"");
    }
}
