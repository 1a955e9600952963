package hanoi.tracer;

import com.sun.jdi.CharValue;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.StringReference;
import com.sun.jdi.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value as a student would write it, cut short if it is long. */
final class ValueText {
    private static final int LONGEST_TEXT = 120;

    private final Heap heap;
    private final Values values;

    ValueText(Heap heap, Values values) {
        this.heap = heap;
        this.values = values;
    }

    String of(@Nullable Value value) {
        return text(value, 3);
    }

    private String text(@Nullable Value value, int depth) {
        String whole = wholeText(heap.unboxed(value), depth);
        return whole.length() <= LONGEST_TEXT ? whole : whole.substring(0, LONGEST_TEXT - 1) + "…";
    }

    private String wholeText(@Nullable Value value, int depth) {
        if (value instanceof CharValue) {
            return "'" + escaped(value.toString()) + "'";
        } else if (value instanceof StringReference) {
            return '"' + escaped(((StringReference) value).value()).replace("\"", "\\\"") + '"';
        } else if (!(value instanceof ObjectReference)) {
            return String.valueOf(value);
        } else if (Heap.isA(value, "java.lang.Enum")) {
            return String.valueOf(values.name(value));
        } else if (depth == 0) {
            return "…";
        }
        List<Value> items = heap.items(value);
        return items != null ? "[" + joined(items, depth) + "]" : objectText(value, depth);
    }

    /** Tower A, Pile [3, 2] or Tray(3). */
    private String objectText(Value value, int depth) {
        String type = value.type().name().replaceFirst("\\$\\$Lambda.*", ".lambda");
        type = type.replaceFirst("\\$\\d+$", "").replaceFirst(".*[.$]\\d*", "");
        List<Value> held = heap.parts(value);
        List<Value> lists = values.listsIn(value);
        List<String> labels = values.names(value);
        labels.sort(Comparator.comparing(label -> label.matches("-?\\d+")));
        boolean hasName = !labels.isEmpty() && !labels.get(0).matches("-?\\d+");
        boolean isKnownByName =
                hasName && (held.size() == 1 || held.stream().anyMatch(part -> heap.items(part) != null));
        if (isKnownByName || (!labels.isEmpty() && !lists.isEmpty())) {
            return type + " " + labels.get(0);
        } else if (lists.size() == 1) {
            return type + " " + text(lists.get(0), depth - 1);
        }
        return held.isEmpty() || !lists.isEmpty() ? type : type + "(" + joined(held, depth) + ")";
    }

    /** As many whole items as fit. */
    private String joined(List<Value> items, int depth) {
        List<String> shown = new ArrayList<>();
        int room = LONGEST_TEXT - 5;
        for (Value item : items) {
            String text = text(item, depth - 1);
            room -= text.length() + 2;
            if (room < 0 && !shown.isEmpty()) {
                shown.add("…");
                break;
            }
            shown.add(text);
        }
        return String.join(", ", shown);
    }

    private static String escaped(String text) {
        return text.replace("\\", "\\\\")
                .replace("\n", "\\n")
                .replace("\r", "\\r")
                .replace("\t", "\\t")
                .replace("\0", "\\0");
    }
}
