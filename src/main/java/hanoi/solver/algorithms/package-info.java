/**
 * The algorithms that students are taught, one to a file. Each mirrors the source listing that they see, but reports
 * its moves and calls to a {@link hanoi.timeline.StepRecorder} instead of making them. Open
 * {@link hanoi.solver.algorithms.Classic} first.
 */
@NullMarked
package hanoi.solver.algorithms;

import org.jspecify.annotations.NullMarked;
