package hanoi.program.trace;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One call of one of the student's functions. It is equal only to itself, since two calls with the same arguments may differ. */
public final class TracedCall {
    private final String function;
    private final SourceLine header;
    private final List<Variable> arguments;
    private final List<TraceStep> steps;
    private final Optional<String> result;
    private final boolean hasReturned;

    public TracedCall(
            String function,
            SourceLine header,
            List<Variable> arguments,
            List<TraceStep> steps,
            Optional<String> result,
            boolean hasReturned) {
        this.function = function;
        this.header = header;
        this.arguments = arguments;
        this.steps = steps;
        this.result = result;
        this.hasReturned = hasReturned;
    }

    /** Its name, which is empty for the lines of a Python file that are in no function. */
    public String function() {
        return function;
    }

    /** The line that declares the function. */
    public SourceLine header() {
        return header;
    }

    /** In the order of the parameters, after the method's own object if it has one. */
    public List<Variable> arguments() {
        return arguments;
    }

    public List<TraceStep> steps() {
        return steps;
    }

    /** What it returned, as the student would write it, unless that is nothing. */
    public Optional<String> result() {
        return result;
    }

    /** False if the trace ends inside this call. */
    public boolean hasReturned() {
        return hasReturned;
    }

    /** The calls that it makes directly, in order. */
    public Stream<TracedCall> callees() {
        return steps.stream().flatMap(step -> step.callee().stream());
    }

    /** The line of one of its own steps. */
    public SourceLine lineOf(TraceStep step) {
        return new SourceLine(header.file(), step.line());
    }
}
