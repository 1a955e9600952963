/**
 * The column beside the board: its tabs, and the tools around the current panel. Open {@link hanoi.ui.side.SidePanel}
 * first.
 */
@NullMarked
package hanoi.ui.side;

import org.jspecify.annotations.NullMarked;
