/** Turns a solver's recursion into something that can be sought, streamed and played. */
@NullMarked
package hanoi.timeline;

import org.jspecify.annotations.NullMarked;
