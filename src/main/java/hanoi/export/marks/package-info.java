/**
 * Checks a class's submissions and writes the results, with one printer for each form. Open
 * {@link hanoi.export.marks.Marking} first.
 */
@NullMarked
package hanoi.export.marks;

import org.jspecify.annotations.NullMarked;
