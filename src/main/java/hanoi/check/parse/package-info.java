/**
 * Reads a whole text in the format that was learnt. Open {@link hanoi.check.parse.OutputReader} first. It streams the lines
 * through an {@code OutputParser} into a {@code ParsedOutput}: the moves, and what the other lines say against them.
 */
@NullMarked
package hanoi.check.parse;

import org.jspecify.annotations.NullMarked;
