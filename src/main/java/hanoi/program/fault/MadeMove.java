package hanoi.program.fault;

import hanoi.model.Move;
import hanoi.program.trace.TraceStep;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A move and the steps that made it, which are empty past the end of the trace.
 *
 * @param disk the size that it names, if any
 * @param sourceStep the step that printed its source, or took the disk from its list
 * @param step the step that completed it
 */
public record MadeMove(Move move, OptionalInt disk, Optional<TraceStep> sourceStep, Optional<TraceStep> step) {}
