/**
 * Traces a student's Java program. It runs under the user's own JDK, so it is built for Java 11 into a jar of its own, and
 * uses no other part of Hanoi. Open {@code JavaTracer} first.
 */
@NullMarked
package hanoi.tracer;

import org.jspecify.annotations.NullMarked;
