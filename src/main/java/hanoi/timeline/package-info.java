/**
 * A solution that can be viewed at any point, like a video. A solver describes one level of its recursion as a
 * {@link hanoi.timeline.Call}, and a {@link hanoi.timeline.Timeline} gives the {@link hanoi.timeline.Moment} after any
 * number of moves. Open {@code Timeline} first.
 */
@NullMarked
package hanoi.timeline;

import org.jspecify.annotations.NullMarked;
