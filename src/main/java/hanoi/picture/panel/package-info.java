/**
 * Draws the panels beside the board, one class for each tab. Open {@link hanoi.picture.panel.Panel} first.
 */
@NullMarked
package hanoi.picture.panel;

import org.jspecify.annotations.NullMarked;
