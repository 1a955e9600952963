/**
 * The window, and the only user of JavaFX. A control changes the {@link hanoi.ui.WindowState}, and then every part reads
 * that afresh. Open {@code MainWindow} first.
 */
@NullMarked
package hanoi.ui;

import org.jspecify.annotations.NullMarked;
