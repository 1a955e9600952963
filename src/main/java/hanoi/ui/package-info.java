/**
 * The window. Only this package and its subpackages use JavaFX. A control makes a change through
 * {@link hanoi.ui.state.Updates}, and then every part of the window refreshes itself. Open {@code MainWindow} first: it
 * makes the parts, and gives each what it uses.
 */
@NullMarked
package hanoi.ui;

import org.jspecify.annotations.NullMarked;
