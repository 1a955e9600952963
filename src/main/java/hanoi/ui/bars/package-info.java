/**
 * The bars above and below the board. Each makes its controls and says what their actions do. Open {@code TransportBar}
 * first.
 */
@NullMarked
package hanoi.ui.bars;

import org.jspecify.annotations.NullMarked;
