package hanoi.tracer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds events to the trace, in the format that Hanoi's {@code TraceEvents} describes. */
final class TraceFile {
    private static final OutputStream FILE = open();

    private static long bytes;

    private TraceFile() {}

    private static OutputStream open() {
        try {
            return new FileOutputStream("../trace", true);
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }

    /** How much this process has written. */
    static long bytes() {
        return bytes;
    }

    /** Each event is one write, because the tracer and the launcher add to the same file. */
    static void write(@Nullable Object... event) {
        StringBuilder line = new StringBuilder();
        appendJson(Arrays.asList(event), line);
        bytes += line.length();
        try {
            FILE.write(line.append('\n').toString().getBytes(UTF_8));
        } catch (IOException unwritable) {
            // Hanoi reports a trace that has no end.
        }
    }

    private static void appendJson(@Nullable Object value, StringBuilder json) {
        if (value instanceof List) {
            String separator = "";
            json.append('[');
            for (Object item : (List<?>) value) {
                appendJson(item, json.append(separator));
                separator = ",";
            }
            json.append(']');
        } else if (value instanceof String) {
            json.append('"');
            for (char letter : ((String) value).toCharArray()) {
                if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
                    json.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
                } else {
                    json.append(letter);
                }
            }
            json.append('"');
        } else {
            json.append(value);
        }
    }
}
