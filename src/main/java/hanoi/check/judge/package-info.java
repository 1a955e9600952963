/**
 * Turns moves into a report. Open {@link hanoi.check.judge.Judge} first. It plays the moves as a {@code Game}, picks the
 * verdict, and asks {@code CauseFinder} which slip would explain a failure. {@code Runs} gives it one run at a time.
 */
@NullMarked
package hanoi.check.judge;

import org.jspecify.annotations.NullMarked;
