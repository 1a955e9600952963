/**
 * Turns moves into a report. Open {@link hanoi.check.judge.Attempts} first. It cuts the moves into attempts, {@code PlayedAttempt} plays
 * each, {@code Judge} picks its verdict, and {@code CauseFinder} names the slip that would explain a failure.
 */
@NullMarked
package hanoi.check.judge;

import org.jspecify.annotations.NullMarked;
