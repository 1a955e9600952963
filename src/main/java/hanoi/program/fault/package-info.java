/** Finds the faulty line, by checking one call at a time and trusting the calls that it makes. Open {@code Fault} first. */
@NullMarked
package hanoi.program.fault;

import org.jspecify.annotations.NullMarked;
