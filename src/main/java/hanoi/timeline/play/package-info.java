/**
 * Plays, pauses and steps. Commands and elapsed time go in, and a {@link hanoi.timeline.play.Flight} comes out: two
 * moments, and how far the animation has got between them. Open {@link hanoi.timeline.play.Player} first.
 */
@NullMarked
package hanoi.timeline.play;

import org.jspecify.annotations.NullMarked;
