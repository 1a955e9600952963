/**
 * Play, pause and step. Commands and elapsed time go in, and out comes a {@link hanoi.timeline.play.Flight}: two moments
 * and how far the board has got between them. Open {@link hanoi.timeline.play.Player} first.
 */
@NullMarked
package hanoi.timeline.play;

import org.jspecify.annotations.NullMarked;
