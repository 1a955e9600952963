package hanoi.program.run;

import hanoi.program.run.TraceEvents.Call;
import hanoi.program.run.TraceEvents.Event;
import hanoi.program.run.TraceEvents.Line;
import hanoi.program.run.TraceEvents.Return;
import hanoi.program.run.TraceEvents.State;
import hanoi.program.trace.Trace;
import hanoi.program.trace.TraceStep;
import hanoi.program.trace.TracedCall;
import hanoi.program.trace.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Puts a tracer's events together into calls and their steps. */
final class CallTree {
    /** A call that has not ended, and how far its present line has got. */
    private static final class OpenCall {
        final Call start;
        final List<TraceStep> steps = new ArrayList<>();
        List<Variable> variables;
        int line;
        /** Whether the line has begun and has no step yet. */
        boolean owesStep;
        /** The number of the step that is making a call, and how much had been printed when it began. */
        int callingStep;

        int printedBeforeCall;

        OpenCall(Call start) {
            this.start = start;
            variables = start.state().variables();
            line = start.declared().function().header().number();
        }
    }

    private final PrintedText text;
    private final Deque<OpenCall> open = new ArrayDeque<>();
    private Optional<TracedCall> root = Optional.empty();
    private int stepCount;
    /** How much had been printed at the latest event, and how much of that belongs to a step already. */
    private int printed;

    private int printedInSteps;
    /** A change of the towers that belongs to no step yet. */
    private Optional<List<List<Integer>>> towers = Optional.empty();

    CallTree(TraceEvents events, PrintedText text) {
        this.text = text;
        ShownCalls shown = new ShownCalls(events.events());
        for (Event event : events.events()) {
            State state = event.state();
            advanceTo(state.bytes());
            towers = state.towers().or(() -> towers);
            closeDeeperThan(event instanceof Call ? state.depth() - 1 : state.depth());
            if (event instanceof Call call) {
                if (shown.contains(call.declared())) {
                    enter(call);
                }
            } else if (open.element().start.state().depth() == state.depth()) {
                follow(event);
            }
        }
        advanceTo(events.tracedBytes());
        while (!open.isEmpty()) {
            endLine(open.element());
            close(Optional.empty(), false);
        }
    }

    Optional<TracedCall> root() {
        return root;
    }

    private void advanceTo(int bytes) {
        printed = Math.max(printed, text.charactersIn(bytes));
    }

    /** Closes the calls that an exception has left. */
    private void closeDeeperThan(int depth) {
        while (!open.isEmpty() && open.element().start.state().depth() > depth) {
            endLine(open.element());
            close(Optional.empty(), true);
        }
    }

    private void enter(Call call) {
        OpenCall caller = open.peek();
        if (caller != null) {
            caller.owesStep = false;
            endLine(caller);
            boolean isDirect = caller.start.state().depth() == call.state().depth() - 1;
            if (isDirect && call.fromLine() > 0) {
                caller.line = call.fromLine();
            }
            caller.callingStep = stepCount++;
            caller.printedBeforeCall = printed;
        }
        open.push(new OpenCall(call));
    }

    private void follow(Event event) {
        OpenCall call = open.element();
        call.variables = event.state().variables();
        showAssignment(call);
        endLine(call);
        if (event instanceof Line line) {
            call.line = line.line();
            call.owesStep = true;
        } else if (event instanceof Return returned) {
            close(returned.result(), true);
        }
    }

    /** A line that made a call has ended, so its step can show what became of the result. */
    private static void showAssignment(OpenCall call) {
        if (!call.owesStep && !call.steps.isEmpty()) {
            TraceStep step = call.steps.remove(call.steps.size() - 1);
            call.steps.add(new TraceStep(
                    step.number(),
                    step.line(),
                    step.callee(),
                    step.printedBefore(),
                    step.printed(),
                    call.variables,
                    step.towers()));
        }
    }

    /** Adds a step for the present line, unless it has one already and has done nothing since. */
    private void endLine(OpenCall call) {
        if (call.owesStep || printed > printedInSteps || towers.isPresent()) {
            call.steps.add(new TraceStep(
                    stepCount++, call.line, Optional.empty(), printedInSteps, printed, call.variables, towers));
        }
        call.owesStep = false;
        printedInSteps = printed;
        towers = Optional.empty();
    }

    private void close(Optional<String> result, boolean hasReturned) {
        OpenCall call = open.pop();
        Trace.Function function = call.start.declared().function();
        Optional<TracedCall> closed = Optional.of(new TracedCall(
                function.name(),
                function.header(),
                call.start.state().variables(),
                List.copyOf(call.steps),
                result,
                hasReturned));
        OpenCall caller = open.peek();
        if (caller == null) {
            root = closed;
        } else {
            caller.steps.add(new TraceStep(
                    caller.callingStep,
                    caller.line,
                    closed,
                    caller.printedBeforeCall,
                    printed,
                    caller.variables,
                    Optional.empty()));
        }
    }
}
