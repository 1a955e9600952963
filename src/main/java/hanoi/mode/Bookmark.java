package hanoi.mode;

import hanoi.check.Assignment;
import hanoi.solver.Setup;
import java.nio.file.Path;
import java.util.Optional;

/**
 * All that it takes to bring back what the window shows. The command line gives one, Copy command writes one, and an
 * export starts from one.
 *
 * <pre>{@code
 * Bookmark here = workspace.bookmark();
 * new Workspace(here);    // the same puzzle, move, mode and panel
 * }</pre>
 *
 * @param place if empty, the start, or the first mistake in a file that is being checked
 * @param panel if empty, the user's usual one
 * @param assignment how texts are read and judged in Check
 * @param file the file or folder that is being checked
 */
public record Bookmark(
        Setup setup,
        ModeId mode,
        Optional<Place> place,
        StepSize stepSize,
        Optional<PanelId> panel,
        Assignment assignment,
        Optional<Path> file) {

    /** Watching {@code setup} from its start. */
    public static Bookmark of(Setup setup) {
        return new Bookmark(
                setup,
                ModeId.WATCH,
                Optional.empty(),
                StepSize.MOVE,
                Optional.empty(),
                Assignment.OPEN,
                Optional.empty());
    }

    public Bookmark withMode(ModeId other) {
        return new Bookmark(setup, other, place, stepSize, panel, assignment, file);
    }

    public Bookmark withPlace(Place other) {
        return new Bookmark(setup, mode, Optional.of(other), stepSize, panel, assignment, file);
    }

    public Bookmark withStepSize(StepSize other) {
        return new Bookmark(setup, mode, place, other, panel, assignment, file);
    }

    public Bookmark withPanel(PanelId other) {
        return new Bookmark(setup, mode, place, stepSize, Optional.of(other), assignment, file);
    }

    public Bookmark checking(Assignment asked, Optional<Path> checked) {
        return new Bookmark(setup, ModeId.CHECK, place, stepSize, panel, asked, checked);
    }
}
