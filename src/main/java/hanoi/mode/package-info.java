/**
 * What the user is doing: watching, predicting, trying, checking or arranging. Commands go to the current
 * {@link hanoi.mode.Mode}, and the pictures read from it. There is no toolkit here, and no language. Open
 * {@link hanoi.mode.Workspace} first.
 */
@NullMarked
package hanoi.mode;

import org.jspecify.annotations.NullMarked;
