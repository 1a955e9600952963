/**
 * The bars above and below the board. Each creates its controls and registers what their actions do. Open
 * {@code TransportBar} first.
 */
@NullMarked
package hanoi.ui.bars;

import org.jspecify.annotations.NullMarked;
