/**
 * Where the window is on the desktop, and presenting on a second screen. Open {@link hanoi.ui.screens.WindowFrame} first.
 */
@NullMarked
package hanoi.ui.screens;

import org.jspecify.annotations.NullMarked;
