/**
 * State in, shapes out. A picture is a plain list of shapes, so the window and every export show the same thing. Open
 * {@link hanoi.picture.board.Board} first.
 */
@NullMarked
package hanoi.picture;

import org.jspecify.annotations.NullMarked;
