package hanoi.tracer;

import static java.util.Objects.requireNonNull;

import com.sun.jdi.ByteValue;
import com.sun.jdi.CharValue;
import com.sun.jdi.IntegerValue;
import com.sun.jdi.LongValue;
import com.sun.jdi.PrimitiveValue;
import com.sun.jdi.ShortValue;
import com.sun.jdi.StringReference;
import com.sun.jdi.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a value may stand for in the puzzle: a number, a peg's name, or a list of disks. */
final class Values {
    private static final int LONGEST_NAME = 30;
    private static final Set<String> LISTS =
            Set.of("java.util.ArrayList", "java.util.Vector", "java.util.ArrayDeque", "java.util.LinkedList");

    private final Heap heap;

    Values(Heap heap) {
        this.heap = heap;
    }

    @Nullable
    Integer number(@Nullable Value boxed) {
        Value value = heap.unboxed(boxed);
        if (value instanceof IntegerValue
                || value instanceof LongValue
                || value instanceof ShortValue
                || value instanceof ByteValue) {
            long number = ((PrimitiveValue) value).longValue();
            return number == (int) number ? Integer.valueOf((int) number) : null;
        }
        return null;
    }

    /** What a move might call this value, if it is a peg. */
    List<String> names(@Nullable Value value) {
        List<String> names = new ArrayList<>();
        names.add(name(value));
        heap.parts(value).forEach(part -> names.add(name(part)));
        names.removeIf(name -> name == null || name.length() > LONGEST_NAME);
        return names;
    }

    @Nullable
    String name(@Nullable Value boxed) {
        Value value = heap.unboxed(boxed);
        if (value == null) {
            return null;
        } else if (value instanceof StringReference) {
            return ((StringReference) value).value();
        } else if (Heap.isA(value, "java.lang.Enum")) {
            return name(heap.field(value, "name"));
        }
        return value instanceof CharValue || number(value) != null ? value.toString() : null;
    }

    /** The value itself if it is a list, or else those that it holds, also inside a stack of the program's own. */
    List<Value> listsIn(@Nullable Value value) {
        List<Value> lists = new ArrayList<>();
        addLists(value, 2, lists);
        return lists;
    }

    private void addLists(@Nullable Value value, int depth, List<Value> lists) {
        if (LISTS.stream().anyMatch(type -> Heap.isA(value, type))) {
            lists.add(value);
        } else if (depth > 0) {
            heap.parts(value).forEach(part -> addLists(part, depth - 1, lists));
        }
    }

    /** The numbers of the disks in a list, or null if it holds anything else. */
    @Nullable
    List<Integer> disks(Value list) {
        List<Integer> disks = new ArrayList<>();
        for (Value item : requireNonNull(heap.items(list))) {
            Integer number = number(item);
            for (Value part : heap.parts(item)) {
                number = number != null ? number : number(part);
            }
            disks.add(number);
        }
        return disks.contains(null) || disks.size() > Heap.MOST_ITEMS ? null : disks;
    }
}
