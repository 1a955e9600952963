/** Writes files: move lists and pictures. */
@NullMarked
package hanoi.export;

import org.jspecify.annotations.NullMarked;
