package hanoi.solver.route;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps the candidates that may yet prove best. One is dropped when a rival takes no more moves and hands
 * down no more hops, since more hops never cost the smaller trays less.
 */
final class Unbeaten<T extends Unbeaten.Candidate<T>> {
    interface Candidate<T> {
        /** Rivals share this number. They leave the same work to do, but for the number of hops. */
        int rivalsKey();

        boolean isAsGoodAs(T other);
    }

    private final Map<Integer, List<T>> rivalsByKey = new LinkedHashMap<>();

    /** Returns whether {@code candidate} was kept. */
    boolean offer(T candidate) {
        List<T> rivals = rivalsByKey.computeIfAbsent(candidate.rivalsKey(), key -> new ArrayList<>());
        for (T rival : rivals) {
            if (rival.isAsGoodAs(candidate)) {
                return false;
            }
        }
        rivals.removeIf(candidate::isAsGoodAs);
        rivals.add(candidate);
        return true;
    }

    List<T> all() {
        List<T> all = new ArrayList<>();
        rivalsByKey.values().forEach(all::addAll);
        return all;
    }
}
