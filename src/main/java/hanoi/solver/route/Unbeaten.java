package hanoi.solver.route;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps the choices that may yet prove best. A choice is dropped when one of its own kind takes no more moves and hands
 * down no more hops, since more hops never cost the smaller trays less.
 */
final class Unbeaten<T extends Unbeaten.Choice<T>> {
    interface Choice<T> {
        /** Choices of one kind leave the same work to do, but for the number of hops. Only they can be compared. */
        int kind();

        boolean isAsGoodAs(T other);
    }

    private final Map<Integer, List<T>> kinds = new LinkedHashMap<>();

    /** Returns whether {@code choice} was kept. */
    boolean offer(T choice) {
        List<T> rivals = kinds.computeIfAbsent(choice.kind(), kind -> new ArrayList<>());
        for (T rival : rivals) {
            if (rival.isAsGoodAs(choice)) {
                return false;
            }
        }
        rivals.removeIf(choice::isAsGoodAs);
        rivals.add(choice);
        return true;
    }

    List<T> all() {
        List<T> all = new ArrayList<>();
        kinds.values().forEach(all::addAll);
        return all;
    }
}
