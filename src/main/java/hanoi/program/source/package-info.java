/** Reads sources, and tells which of them make up one program. It runs nothing. Open {@code UsedFiles} first. */
@NullMarked
package hanoi.program.source;

import org.jspecify.annotations.NullMarked;
