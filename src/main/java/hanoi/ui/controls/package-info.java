/**
 * The table of actions and keys, and the controls that every bar is made from. A key or a click becomes an
 * {@link hanoi.ui.controls.Action}, which {@link hanoi.ui.controls.Controls} performs. Open {@code Action} first.
 */
@NullMarked
package hanoi.ui.controls;

import org.jspecify.annotations.NullMarked;
