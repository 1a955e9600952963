package hanoi.text;

import hanoi.lesson.Lesson;
import hanoi.lesson.Mode;
import hanoi.lesson.Stride;
import hanoi.model.Puzzle;
import hanoi.solver.Rerun;
import hanoi.solver.Setup;
import hanoi.timeline.Moment;
import java.io.File;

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

    /**
     * The options that open the window at the lesson's present moment. Moves made by hand or pasted cannot be typed as
     * options, so the position that they lead to becomes the start of an attempt.
     */
    public static String moment(Lesson lesson, String panel) {
        Moment moment = lesson.player().moment();
        Setup setup = lesson.setup();
        String at = " --at " + moment.moves();
        if (lesson.mode() == Mode.CHECK && lesson.review().isAsStored()) {
            return puzzle(setup) + at + " "
                    + quoted(lesson.review()
                            .file()
                            .orElseThrow()
                            .toAbsolutePath()
                            .toString());
        }
        if (lesson.shownSetup().solver() instanceof Rerun) {
            return puzzle(Setup.between(
                            setup.variant(), moment.position(), lesson.puzzle().goal())) + " --mode try";
        }
        return puzzle(setup) + " --solver " + setup.solver().name()
                + (moment.equals(lesson.solution().at(moment.moves())) ? at : " --line " + moment.lines())
                + (lesson.stride() == Stride.MOVE
                        ? ""
                        : " --step " + lesson.stride().id())
                + (lesson.mode() == Mode.WATCH ? "" : " --mode " + lesson.mode().id())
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
