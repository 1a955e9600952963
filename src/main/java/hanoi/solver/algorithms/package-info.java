/**
 * The algorithms that a class is taught, one to a file. Each reads like its listing, and emits its moves and calls where
 * the listing would make them. Open {@link hanoi.solver.algorithms.Classic} first.
 */
@NullMarked
package hanoi.solver.algorithms;

import org.jspecify.annotations.NullMarked;
