/**
 * What the user is doing: watching, predicting, trying, checking or arranging. The user's actions go to the current
 * {@link hanoi.mode.Mode}, and pictures are drawn from its state. Nothing here depends on JavaFX or on the user's
 * language. Open {@link hanoi.mode.Workspace} first.
 *
 * <p>When the teacher changes the number of disks, {@code Workspace.chooseSizes} makes a new
 * {@link hanoi.mode.PuzzleChoice} and passes it to {@code Workspace.change}. That hands any attempt at the old puzzle to
 * Undo, and gives the choice to the mode in use. The other modes read it when they are next entered. The exception is
 * a {@link hanoi.mode.JudgingMode}: while one is in use, the number goes to its own puzzle, and the choice stays as it was.
 */
@NullMarked
package hanoi.mode;

import org.jspecify.annotations.NullMarked;
