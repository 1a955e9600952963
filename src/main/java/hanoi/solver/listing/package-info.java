/**
 * The algorithms as source code for students. Resource files go in, and out come the lines of the code panel or a whole
 * program. Open {@link hanoi.solver.listing.Listing} first.
 */
@NullMarked
package hanoi.solver.listing;

import org.jspecify.annotations.NullMarked;
