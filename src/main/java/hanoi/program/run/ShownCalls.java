package hanoi.program.run;

import hanoi.program.run.TraceEvents.Call;
import hanoi.program.run.TraceEvents.Declared;
import hanoi.program.run.TraceEvents.Event;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides which functions are stepped into. A lambda is only if it is recursive. A function that only returns a value is
 * if it is recursive or leads to a function that is shown; otherwise it is a getter.
 */
final class ShownCalls {
    private final Set<Integer> shown = new HashSet<>();

    ShownCalls(List<Event> events) {
        List<Declared> open = new ArrayList<>();
        for (Event event : events) {
            if (event instanceof Call call) {
                Declared function = call.declared();
                open.subList(call.state().depth(), open.size()).clear();
                boolean isRecursive = open.stream().anyMatch(caller -> caller.id() == function.id());
                if (open.isEmpty() || isRecursive || !(function.isBrief() || function.isLambda())) {
                    shown.add(function.id());
                    open.stream().filter(Declared::isBrief).forEach(caller -> shown.add(caller.id()));
                }
                open.add(function);
            }
        }
    }

    boolean contains(Declared function) {
        return shown.contains(function.id());
    }
}
