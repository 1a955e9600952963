package hanoi.program.trace;

import java.util.ArrayList;
import java.util.List;

/** Goes through all that lies inside a call, in the order in which it began. */
public final class TraceWalk {
    private TraceWalk() {}

    public static List<TraceStep> steps(Trace trace) {
        return trace.root().map(TraceWalk::steps).orElse(List.of());
    }

    /** The steps of the call, and of all the calls inside it. */
    public static List<TraceStep> steps(TracedCall call) {
        List<TraceStep> steps = new ArrayList<>();
        addSteps(call, steps);
        return steps;
    }

    /** Every call but the root. */
    public static List<TracedCall> calls(Trace trace) {
        return steps(trace).stream().flatMap(step -> step.callee().stream()).toList();
    }

    private static void addSteps(TracedCall call, List<TraceStep> steps) {
        for (TraceStep step : call.steps()) {
            steps.add(step);
            step.callee().ifPresent(callee -> addSteps(callee, steps));
        }
    }
}
