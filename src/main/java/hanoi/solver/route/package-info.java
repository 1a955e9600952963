/**
 * Shortest routes between any two positions, for hints, custom starts and the checker's notes. Open
 * {@link hanoi.solver.route.RouteFinder} first, and then {@code StopsAndHops} for the colour puzzles.
 */
@NullMarked
package hanoi.solver.route;

import org.jspecify.annotations.NullMarked;
