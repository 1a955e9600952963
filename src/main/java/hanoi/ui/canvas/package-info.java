/**
 * Puts a picture on the screen, and takes the pointer's clicks and drags back to it. Open
 * {@link hanoi.ui.canvas.PictureView} first.
 */
@NullMarked
package hanoi.ui.canvas;

import org.jspecify.annotations.NullMarked;
