package hanoi.support;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Keeps the last few results of a slow function. Any thread may use it. */
public final class Cache<K, V> {
    private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
    private final int capacity;
    private final Function<K, V> function;

    public Cache(int capacity, Function<K, V> function) {
        this.capacity = capacity;
        this.function = function;
    }

    public synchronized V get(K key) {
        V value = values.computeIfAbsent(key, function);
        if (values.size() > capacity) {
            values.remove(values.keySet().iterator().next());
        }
        return value;
    }
}
