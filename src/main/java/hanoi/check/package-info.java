/**
 * Reads the moves in whatever a program printed, and judges them. It never runs a student's code.
 *
 * <p>Open {@link hanoi.check.Checker} first. It takes an {@link hanoi.check.Assignment} and returns a
 * {@link hanoi.check.Report}. On the way, bytes become lines ({@code input}), lines become tokens ({@code token}),
 * tokens become moves ({@code format}, helped by {@code towers}), and moves get a verdict ({@code judge}).
 */
@NullMarked
package hanoi.check;

import org.jspecify.annotations.NullMarked;
