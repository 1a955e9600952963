/**
 * The command line: arguments become a command, which prints to a terminal or asks for the window. Nothing here starts
 * JavaFX. Open {@link hanoi.cli.Commands} first.
 */
@NullMarked
package hanoi.cli;

import org.jspecify.annotations.NullMarked;
