/** The puzzles and their algorithms, one to a file. No other package names a particular puzzle. */
@NullMarked
package hanoi.solver;

import org.jspecify.annotations.NullMarked;
