/** A student's source, and what one run of it did: its calls, lines, values and printing. Open {@code Trace} first. */
@NullMarked
package hanoi.program.trace;

import org.jspecify.annotations.NullMarked;
