package hanoi.program.run;

import hanoi.program.run.TraceEvents.Call;
import hanoi.program.run.TraceEvents.Declared;
import hanoi.program.run.TraceEvents.Event;
import hanoi.program.run.TraceEvents.Return;
import hanoi.program.trace.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides which functions are stepped into. A lambda is only if it is recursive. A function that only returns a value is
 * if it is recursive, may put a move into words, or leads to a function that is shown; otherwise it is a getter.
 */
final class ShownCalls {
    private final Set<Integer> shown = new HashSet<>();

    ShownCalls(List<Event> events) {
        List<Call> open = new ArrayList<>();
        for (Event event : events) {
            int depth = event.state().depth();
            if (event instanceof Call call) {
                Declared function = call.declared();
                open.subList(depth, open.size()).clear();
                boolean isRecursive =
                        open.stream().anyMatch(caller -> caller.declared().id() == function.id());
                if (open.isEmpty() || isRecursive || !(function.isBrief() || function.isLambda())) {
                    show(function, open);
                }
                open.add(call);
            } else if (event instanceof Return returned
                    && depth < open.size()
                    && mayWordMove(open.get(depth), returned)) {
                show(open.get(depth).declared(), open.subList(0, depth));
            }
        }
    }

    /** It makes a text from two arguments or more. */
    private static boolean mayWordMove(Call call, Return returned) {
        return !call.declared().isLambda()
                && call.state().variables().size() >= 2
                && returned.result().filter(Variable::isQuoted).isPresent();
    }

    private void show(Declared function, List<Call> callers) {
        shown.add(function.id());
        callers.stream().map(Call::declared).filter(Declared::isBrief).forEach(caller -> shown.add(caller.id()));
    }

    boolean contains(Declared function) {
        return shown.contains(function.id());
    }
}
