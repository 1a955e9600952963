/**
 * A student's own program. It is run once, in {@link hanoi.program.run}, and leaves a
 * {@link hanoi.program.trace.Trace}. The checker judges what it printed, {@link hanoi.program.fault} finds the line that
 * is wrong, and the calls become a timeline. Open {@link hanoi.program.CheckedProgram} first.
 */
@NullMarked
package hanoi.program;

import org.jspecify.annotations.NullMarked;
