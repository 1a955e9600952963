/** The commands and the window's options. Nothing here starts JavaFX. */
@NullMarked
package hanoi.cli;

import org.jspecify.annotations.NullMarked;
