/**
 * Learns from the start of a text how its moves are written. Open {@link hanoi.check.format.FormatDetector} first.
 *
 * <p>Lines of one shape make a {@code TokenTable}, {@code PegColumns} and {@code NumberColumns} tell what its columns are, and
 * the result is a {@code LinePattern}. The rules of the puzzle play no part, so no format is chosen because it makes the
 * student right.
 */
@NullMarked
package hanoi.check.format;

import org.jspecify.annotations.NullMarked;
