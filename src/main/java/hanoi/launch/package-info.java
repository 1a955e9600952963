/**
 * Starts Hanoi in a Java that suits the work. This runs before everything else, so it does without lambdas and streams,
 * whose first use alone takes some tens of milliseconds.
 */
@NullMarked
package hanoi.launch;

import org.jspecify.annotations.NullMarked;
