package hanoi.mode;

import hanoi.check.Assignment;
import hanoi.mode.checking.CheckedText;
import hanoi.mode.checking.ProgramSource;
import hanoi.solver.Comparison;
import hanoi.solver.Setup;
import hanoi.solver.listing.Notation;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Everything needed to restore what the window shows. The command line is parsed into a bookmark, "Copy command" turns
 * one back into a command line, and an export starts from one.
 *
 * <pre>{@code
 * Bookmark here = workspace.bookmark();
 * new Workspace(here, new BackgroundTasks());    // the same puzzle, move, mode and panel
 * }</pre>
 *
 * @param notation the settings that take the place of the user's own
 * @param place the move or line to open at; if empty, the start, or the first mistake in a file being checked
 * @param panel the side panel to show; if empty, the one that the user last chose
 * @param assignment how a program's output is read and judged in Check mode
 * @param file the file or folder that is being checked
 * @param checked a text that has been checked already, for an export to play again
 * @param program the program that is being stepped
 */
public record Bookmark(
        Setup setup,
        Map<Notation.Setting, String> notation,
        ModeId mode,
        Optional<Place> place,
        StepSize stepSize,
        Optional<PanelId> panel,
        Assignment assignment,
        Optional<Path> file,
        Optional<CheckedText> checked,
        Optional<ProgramSource> program) {

    /** A bookmark for Watch mode, at the start of {@code setup}. */
    public static Bookmark of(Setup setup) {
        return new Bookmark(
                setup,
                Map.of(),
                ModeId.WATCH,
                Optional.empty(),
                StepSize.MOVE,
                Optional.empty(),
                Assignment.OPEN,
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    public Bookmark withNotation(Map<Notation.Setting, String> other) {
        return new Bookmark(setup, other, mode, place, stepSize, panel, assignment, file, checked, program);
    }

    public Bookmark withMode(ModeId other) {
        return new Bookmark(setup, notation, other, place, stepSize, panel, assignment, file, checked, program);
    }

    /** The textbook and the shortest solution side by side. Moves are counted along the textbook's, which is longer. */
    public Bookmark comparing() {
        return new Bookmark(
                Comparison.textbookOf(setup),
                notation,
                ModeId.COMPARE,
                place,
                stepSize,
                panel,
                assignment,
                file,
                checked,
                program);
    }

    public Bookmark withPlace(Place other) {
        return new Bookmark(
                setup, notation, mode, Optional.of(other), stepSize, panel, assignment, file, checked, program);
    }

    public Bookmark withStepSize(StepSize other) {
        return new Bookmark(setup, notation, mode, place, other, panel, assignment, file, checked, program);
    }

    public Bookmark withPanel(PanelId other) {
        return new Bookmark(
                setup, notation, mode, place, stepSize, Optional.of(other), assignment, file, checked, program);
    }

    public Bookmark withCheck(Assignment newAssignment, Optional<Path> newFile) {
        return new Bookmark(
                setup, notation, ModeId.CHECK, place, stepSize, panel, newAssignment, newFile, checked, program);
    }

    public Bookmark withProgram(ProgramSource source, Assignment task) {
        return new Bookmark(
                setup,
                notation,
                ModeId.PROGRAM,
                place,
                stepSize,
                panel,
                task,
                Optional.empty(),
                checked,
                Optional.of(source));
    }

    /** Whether there is something to check, so that the place is a place in that. */
    boolean hasText() {
        return file.isPresent() || checked.isPresent() || program.isPresent();
    }

    Bookmark withChecked(CheckedText text) {
        return new Bookmark(
                setup, notation, ModeId.CHECK, place, stepSize, panel, assignment, file, Optional.of(text), program);
    }
}
