package hanoi.program.run;

import hanoi.program.trace.Trace;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TracedCall;
import hanoi.program.trace.Variable;
import java.util.List;
import java.util.stream.Collectors;

/** A trace as text: each step is its line's number, and then what it called, printed or did to the towers. */
final class Outline {
    private final Trace trace;
    private final boolean withVariables;
    private final StringBuilder text = new StringBuilder();

    private Outline(Trace trace, boolean withVariables) {
        this.trace = trace;
        this.withVariables = withVariables;
        trace.root().ifPresent(root -> addSteps(root, ""));
    }

    static String of(Trace trace) {
        return new Outline(trace, false).text.toString();
    }

    static String withVariables(Trace trace) {
        return new Outline(trace, true).text.toString();
    }

    static String text(List<Variable> variables) {
        return variables.stream()
                .map(variable -> variable.name() + "=" + variable.text())
                .collect(Collectors.joining(", "));
    }

    private void addSteps(TracedCall call, String indent) {
        for (TraceStep step : call.steps()) {
            text.append(indent).append(step.line());
            step.callee().ifPresent(this::addCall);
            if (step.callee().isEmpty() && step.printed() > step.printedBefore()) {
                String printed = trace.output().substring(step.printedBefore(), step.printed());
                text.append(" prints ").append(printed.strip().replace('\n', '|'));
            }
            step.towers().ifPresent(towers -> text.append(' ').append(towers));
            if (withVariables) {
                text.append(" {").append(text(step.variables())).append('}');
            }
            text.append('\n');
            step.callee().ifPresent(callee -> addSteps(callee, indent + "  "));
        }
    }

    private void addCall(TracedCall callee) {
        text.append(" %s(%s)".formatted(callee.function(), text(callee.arguments())));
        callee.result().ifPresent(result -> text.append(" gives ").append(result));
        text.append(callee.hasReturned() ? "" : " never returns");
    }
}
