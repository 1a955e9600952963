/**
 * What the user is doing: watching, predicting, trying, checking or arranging. The user's actions go to the current
 * {@link hanoi.mode.Mode}, and pictures are drawn from its state. Nothing here depends on JavaFX or on the user's
 * language. Open {@link hanoi.mode.Workspace} first.
 */
@NullMarked
package hanoi.mode;

import org.jspecify.annotations.NullMarked;
