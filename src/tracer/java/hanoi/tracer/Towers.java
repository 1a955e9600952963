package hanoi.tracer;

import com.sun.jdi.ObjectReference;
import com.sun.jdi.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The three lists that may be the towers. */
final class Towers {
    private final Values values;
    private List<Value> lists = List.of();
    private List<List<Integer>> last = List.of();

    Towers(Values values) {
        this.values = values;
    }

    /** The first three that are found stay the towers. */
    void lookAmong(Iterable<Value> arguments) {
        if (!lists.isEmpty()) {
            return;
        }
        Map<Object, List<Value>> byType = new LinkedHashMap<>();
        for (Value argument : arguments) {
            for (Value list : values.listsIn(argument)) {
                if (values.disks(list) != null) {
                    Object type = list.equals(argument) ? List.class : argument.type();
                    List<Value> group = byType.computeIfAbsent(type, missing -> new ArrayList<>());
                    if (group.size() < 3 && !group.contains(list)) {
                        group.add(list);
                    }
                    break;
                }
            }
        }
        for (List<Value> group : byType.values()) {
            if (group.size() == 3 && group.stream().anyMatch(list -> !List.of().equals(values.disks(list)))) {
                lists = group;
                group.forEach(list -> ((ObjectReference) list).disableCollection());
                return;
            }
        }
    }

    @Nullable
    Integer indexOf(Value value) {
        Set<Value> held = new HashSet<>(lists.isEmpty() ? lists : values.listsIn(value));
        held.retainAll(lists);
        return held.size() == 1 ? lists.indexOf(held.iterator().next()) : null;
    }

    void writeChanges() {
        List<List<Integer>> now = lists.stream().map(values::disks).collect(Collectors.toList());
        if (!now.equals(last) && !now.contains(null)) {
            last = now;
            TraceFile.write("towers", now);
        }
    }
}
