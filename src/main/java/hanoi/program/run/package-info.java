/** Runs a student's program in a process of its own, under a tracer and within limits. Open {@code ProgramRunner} first. */
@NullMarked
package hanoi.program.run;

import org.jspecify.annotations.NullMarked;
