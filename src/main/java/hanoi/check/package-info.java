/** Reads the moves in whatever a program printed, and judges them. It never runs a student's code. */
@NullMarked
package hanoi.check;

import org.jspecify.annotations.NullMarked;
