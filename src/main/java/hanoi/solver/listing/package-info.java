/**
 * The algorithms as source code for students. Each is written once, as a tree of {@link hanoi.solver.listing.Statement}s,
 * and each programming language has one {@link hanoi.solver.listing.Syntax} that spells it. Open
 * {@link hanoi.solver.listing.TowerListings} first.
 */
@NullMarked
package hanoi.solver.listing;

import org.jspecify.annotations.NullMarked;
