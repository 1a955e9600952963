/** The window, and the only user of JavaFX. */
@NullMarked
package hanoi.ui;

import org.jspecify.annotations.NullMarked;
