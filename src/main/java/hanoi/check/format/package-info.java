/**
 * Turns lines of tokens into moves. Open {@link hanoi.check.format.OutputReader} first.
 *
 * <p>{@code FormatDetector} learns from the start of a text how its moves are written, and makes an {@code OutputParser}.
 * The whole text streams through that parser into a {@link hanoi.check.format.ParsedOutput}. The rules of the puzzle play
 * no part here, so no reading is chosen because it makes the student right.
 */
@NullMarked
package hanoi.check.format;

import org.jspecify.annotations.NullMarked;
