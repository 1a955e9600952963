package hanoi.program.fault;

import hanoi.program.trace.Trace;
import hanoi.program.trace.TracedCall;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A function that was called from inside itself.
 *
 * @param outermost its calls that lie inside no other of its calls
 * @param calls all its calls
 */
public record Recursion(List<TracedCall> outermost, List<TracedCall> calls) {
    /** Functions of one name are told apart by their lines. */
    private record Identity(String file, int line, String name) {
        static Identity of(TracedCall call) {
            return new Identity(call.header().file().name(), call.header().number(), call.function());
        }
    }

    public static List<Recursion> in(Trace trace) {
        Map<Identity, Recursion> functions = new LinkedHashMap<>();
        trace.root().ifPresent(root -> collect(root, new HashSet<>(), functions));
        return functions.values().stream()
                .filter(function -> function.calls.size() > function.outermost.size())
                .toList();
    }

    private static void collect(TracedCall call, Set<Identity> open, Map<Identity, Recursion> functions) {
        Identity identity = Identity.of(call);
        Recursion function =
                functions.computeIfAbsent(identity, first -> new Recursion(new ArrayList<>(), new ArrayList<>()));
        function.calls.add(call);
        boolean isOutermost = open.add(identity);
        call.callees().forEach(callee -> collect(callee, open, functions));
        if (isOutermost) {
            function.outermost.add(call);
            open.remove(identity);
        }
    }

    boolean includes(TracedCall call) {
        return Identity.of(call).equals(Identity.of(calls.get(0)));
    }
}
