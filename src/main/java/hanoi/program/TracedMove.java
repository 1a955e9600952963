package hanoi.program;

import hanoi.model.Move;
import hanoi.program.trace.TraceStep;
import java.util.Optional;

/** A move that a program printed or made in its lists, legal or not, and the step that did so unless that was past the trace's end. */
public record TracedMove(Move move, Optional<TraceStep> step) {}
