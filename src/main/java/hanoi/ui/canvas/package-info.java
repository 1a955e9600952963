/**
 * Shows a picture on the screen, and handles mouse clicks and drags on it. Open {@link hanoi.ui.canvas.PictureView}
 * first.
 */
@NullMarked
package hanoi.ui.canvas;

import org.jspecify.annotations.NullMarked;
