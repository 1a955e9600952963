/**
 * The puzzles and their solvers. A user's choice from the {@link hanoi.solver.Catalogue} is a {@link hanoi.solver.Setup},
 * which gives a timeline. No other package names a particular puzzle. Open {@code Catalogue} first.
 */
@NullMarked
package hanoi.solver;

import org.jspecify.annotations.NullMarked;
