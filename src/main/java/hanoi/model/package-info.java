/** The subject itself: trays, towers, pegs, moves and rules. Everything here is immutable. */
@NullMarked
package hanoi.model;

import org.jspecify.annotations.NullMarked;
