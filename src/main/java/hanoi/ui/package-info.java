/**
 * The window. Only this package and its subpackages use JavaFX. A control changes the {@link hanoi.ui.WindowState}, and
 * then every part of the window refreshes itself from it. Open {@code MainWindow} first.
 */
@NullMarked
package hanoi.ui;

import org.jspecify.annotations.NullMarked;
