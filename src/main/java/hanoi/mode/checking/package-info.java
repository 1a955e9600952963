/**
 * What Check mode holds: a {@link hanoi.mode.checking.TextSource} is checked into a
 * {@link hanoi.mode.checking.CheckedText}, and a {@link hanoi.mode.checking.ClassList} has the verdicts on a whole class.
 * Open {@code TextSource} first.
 */
@NullMarked
package hanoi.mode.checking;

import org.jspecify.annotations.NullMarked;
