/**
 * Draws the board. {@link hanoi.picture.board.BoardGeometry} says where things are, and each painter adds one part. Open
 * {@link hanoi.picture.board.Board} first.
 */
@NullMarked
package hanoi.picture.board;

import org.jspecify.annotations.NullMarked;
