/**
 * Reaches any move of a recursion without making the moves before it. Each distinct call is summarised once, and the
 * summaries let whole calls be skipped. Open {@link hanoi.timeline.seek.CallTimeline} first.
 */
@NullMarked
package hanoi.timeline.seek;

import org.jspecify.annotations.NullMarked;
