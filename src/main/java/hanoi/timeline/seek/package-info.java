/**
 * Reaches any move of a recursion without making the moves before it. Each distinct call is summarised once, and a seek
 * skips whole calls by their summaries. Open {@link hanoi.timeline.seek.CallTimeline} first.
 */
@NullMarked
package hanoi.timeline.seek;

import org.jspecify.annotations.NullMarked;
