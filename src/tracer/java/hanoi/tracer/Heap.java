package hanoi.tracer;

import static java.util.Objects.requireNonNull;

import com.sun.jdi.ArrayReference;
import com.sun.jdi.ClassType;
import com.sun.jdi.Field;
import com.sun.jdi.IntegerValue;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the program's objects from their fields, and so runs none of its code. */
final class Heap {
    /** Of a longer list, one more than this is read. */
    static final int MOST_ITEMS = 64;

    private final Set<String> ownClasses;
    /** Each question to the program is slow, so an answer is kept for the step, or for good if it cannot change. */
    private final Map<Value, Map<String, Value>> fieldsNow = new HashMap<>();

    private final Map<Value, List<Value>> itemsNow = new HashMap<>();
    private final Map<Value, Map<String, Value>> finalFields = new HashMap<>();
    private boolean isInConstructor;

    Heap(Set<String> ownClasses) {
        this.ownClasses = ownClasses;
    }

    void beginStep(List<StackFrame> frames) {
        fieldsNow.clear();
        itemsNow.clear();
        isInConstructor =
                frames.stream().anyMatch(frame -> frame.location().method().isConstructor());
    }

    /** What one of the program's own objects holds. */
    List<Value> parts(@Nullable Value value) {
        List<Value> parts = new ArrayList<>();
        if (value instanceof ObjectReference && ownClasses.contains(value.type().name())) {
            for (Field field : instanceFields(value)) {
                if (ownClasses.contains(field.declaringType().name())) {
                    parts.add(field(value, field.name()));
                }
            }
        }
        return parts;
    }

    /** The first items of an array or a list, in its own order, or else null. */
    @Nullable
    List<Value> items(@Nullable Value value) {
        if (value == null) {
            return null;
        }
        if (!itemsNow.containsKey(value)) {
            itemsNow.put(value, readItems(value));
        }
        return itemsNow.get(value);
    }

    private @Nullable List<Value> readItems(Value value) {
        if (value instanceof ArrayReference) {
            return slice((ArrayReference) value, 0, ((ArrayReference) value).length());
        } else if (isA(value, "java.util.ArrayList")) {
            return slice(arrayField(value, "elementData"), 0, intField(value, "size"));
        } else if (isA(value, "java.util.Vector")) {
            return slice(arrayField(value, "elementData"), 0, intField(value, "elementCount"));
        } else if (isA(value, "java.util.ArrayDeque")) {
            ArrayReference ring = arrayField(value, "elements");
            int head = intField(value, "head");
            int tail = intField(value, "tail");
            List<Value> items = slice(ring, head, head <= tail ? tail : ring.length());
            items.addAll(slice(ring, 0, head <= tail ? 0 : tail));
            return items;
        } else if (isA(value, "java.util.LinkedList")) {
            List<Value> items = new ArrayList<>();
            Value node = field(value, "first");
            while (node != null && items.size() <= MOST_ITEMS) {
                items.add(field(node, "item"));
                node = field(node, "next");
            }
            return items;
        } else if (isA(value, "java.util.Arrays$ArrayList")) {
            return items(field(value, "a"));
        } else if (isA(value, "java.util.ImmutableCollections$ListN")) {
            return items(field(value, "elements"));
        }
        return null;
    }

    private static List<Value> slice(ArrayReference array, int from, int to) {
        int count = Math.min(to - from, MOST_ITEMS + 1);
        return count == 0 ? new ArrayList<>() : new ArrayList<>(array.getValues(from, count));
    }

    @Nullable
    Value unboxed(@Nullable Value value) {
        if (value == null) {
            return null;
        }
        boolean isBox = isA(value, "java.lang.Character")
                || isA(value, "java.lang.Boolean")
                || (isA(value, "java.lang.Number") && value.type().name().startsWith("java.lang."));
        return isBox ? field(value, "value") : value;
    }

    static boolean isA(@Nullable Value value, String name) {
        if (value instanceof ObjectReference && value.type() instanceof ClassType) {
            for (ClassType type = (ClassType) value.type(); type != null; type = type.superclass()) {
                if (type.name().equals(name)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Nullable
    Value field(Value object, String name) {
        return fields(object).get(name);
    }

    private int intField(Value object, String name) {
        return ((IntegerValue) requireNonNull(field(object, name))).value();
    }

    private ArrayReference arrayField(Value object, String name) {
        return (ArrayReference) requireNonNull(field(object, name));
    }

    private Map<String, Value> fields(Value object) {
        Map<String, Value> known = finalFields.getOrDefault(object, fieldsNow.get(object));
        if (known != null) {
            return known;
        }
        List<Field> fields = instanceFields(object);
        Map<Field, Value> found = ((ObjectReference) object).getValues(fields);
        Map<String, Value> byName = new HashMap<>();
        fields.forEach(field -> byName.put(field.name(), found.get(field)));
        boolean isFinal = !isInConstructor && fields.stream().allMatch(Field::isFinal);
        (isFinal ? finalFields : fieldsNow).put(object, byName);
        return byName;
    }

    private static List<Field> instanceFields(Value object) {
        List<Field> fields = new ArrayList<>(((ReferenceType) object.type()).allFields());
        fields.removeIf(field -> field.isStatic() || field.isSynthetic());
        return fields;
    }
}
