package hanoi.text;

import hanoi.mode.ModeId;
import hanoi.mode.StepSize;
import hanoi.mode.Workspace;
import hanoi.model.Puzzle;
import hanoi.solver.ReplaySolver;
import hanoi.solver.Setup;
import hanoi.timeline.Moment;
import java.io.File;

/** Writes the options that choose a setup, as they would be typed. */
public final class CommandText {
    private CommandText() {}

    /** The puzzle, and its start and goal where those are not its own. Double quotes work in every common shell. */
    public static String puzzle(Setup setup) {
        Puzzle puzzle = setup.puzzle();
        Puzzle usual = setup.type().puzzle(puzzle.sizes());
        return "--puzzle " + puzzle.name() + " --disks " + puzzle.disks()
                + (puzzle.start().equals(usual.start()) ? "" : " --start \"" + puzzle.start() + "\"")
                + (puzzle.goal().equals(usual.goal()) ? "" : " --goal \"" + puzzle.goal() + "\"");
    }

    /**
     * The options that open the window at the lesson's present moment. Moves made by hand or pasted cannot be typed as
     * options, so the position that they lead to becomes the start of an attempt.
     */
    public static String moment(Workspace workspace, String panel) {
        Moment moment = workspace.player().moment();
        Setup setup = workspace.setup();
        String at = " --at " + moment.moves();
        if (workspace.modeId() == ModeId.CHECK && workspace.checkMode().isUneditedFile()) {
            return puzzle(setup) + at + " "
                    + quoted(workspace
                            .checkMode()
                            .file()
                            .orElseThrow()
                            .toAbsolutePath()
                            .toString());
        }
        if (workspace.shownSetup().solver() instanceof ReplaySolver) {
            return puzzle(Setup.between(
                            setup.type(), moment.position(), workspace.puzzle().goal())) + " --mode try";
        }
        return puzzle(setup) + " --solver " + setup.solver().name()
                + (moment.equals(workspace.solution().at(moment.moves())) ? at : " --line " + moment.lines())
                + (workspace.stepSize() == StepSize.MOVE
                        ? ""
                        : " --step " + workspace.stepSize().id())
                + (workspace.modeId() == ModeId.WATCH
                        ? ""
                        : " --mode " + workspace.modeId().id())
                + " --panel " + panel;
    }

    /** A path as one word of a command. A student may have named the file, so nothing in it may be run by a shell. */
    public static String quoted(String path) {
        if (path.matches("[\\w/.:-]+")) {
            return path;
        }
        return File.separatorChar == '\\' ? '"' + path + '"' : "'" + path.replace("'", "'\\''") + "'";
    }
}
