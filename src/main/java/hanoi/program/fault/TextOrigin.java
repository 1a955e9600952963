package hanoi.program.fault;

import hanoi.program.trace.SourceLine;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TracedCall;
import hanoi.program.trace.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Finds the line that put a move into words. In {@code print(text)} or {@code print(describe(a, c))}, that is not the line
 * that prints it.
 *
 * @param isRightlyAsked whether a helper was given the pegs of the move that was needed
 */
record TextOrigin(PegArguments pegs, Predicate<TracedCall> isRightlyAsked) {
    /** The line that made the text which {@code step} uses. It is the step's own, unless another plainly did. */
    SourceLine of(TracedCall call, TraceStep step) {
        SourceLine line = call.lineOf(step);
        Optional<TracedCall> helper = call.steps().stream()
                .filter(other -> other.line() == step.line() && other.number() <= step.number())
                .flatMap(other -> other.callee().stream())
                .filter(callee -> callee.result().filter(this::namesTwoPegs).isPresent())
                .filter(callee -> !callee.steps().isEmpty() && isRightlyAsked.test(callee))
                .findFirst();
        if (helper.isPresent()) {
            List<TraceStep> steps = helper.get().steps();
            return of(helper.get(), steps.get(steps.size() - 1));
        }
        List<Variable> used =
                step.variables().stream().filter(value -> uses(line, value)).toList();
        if (used.stream().anyMatch(value -> pegs.pegOf(value).isPresent())) {
            return line;
        }
        List<TraceStep> writers = used.stream()
                .filter(value -> Variable.isQuoted(value.text()))
                .flatMap(value -> stepsThatSet(value.name(), call, step).stream())
                .toList();
        return writers.size() == 1 ? of(call, writers.get(0)) : line;
    }

    private boolean namesTwoPegs(String value) {
        return Variable.isQuoted(value)
                && pegs.labels().stream().filter(value::contains).count() >= 2;
    }

    private static boolean uses(SourceLine line, Variable value) {
        return Pattern.compile("(?U)\\b" + Pattern.quote(value.name()) + "\\b")
                .matcher(line.text())
                .find();
    }

    /** The call's steps before {@code end} that gave the variable a new value. */
    private static List<TraceStep> stepsThatSet(String name, TracedCall call, TraceStep end) {
        List<TraceStep> setters = new ArrayList<>();
        Optional<String> before = valueOf(name, call.arguments());
        for (TraceStep step : call.steps()) {
            Optional<String> after = valueOf(name, step.variables());
            if (step.number() < end.number() && !after.equals(before)) {
                setters.add(step);
            }
            before = after;
        }
        return setters;
    }

    private static Optional<String> valueOf(String name, List<Variable> variables) {
        return variables.stream()
                .filter(value -> value.name().equals(name))
                .map(Variable::text)
                .findFirst();
    }
}
