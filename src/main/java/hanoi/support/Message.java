package hanoi.support;

import java.util.List;

/**
 * A sentence for the user that has not been translated yet: its key in the properties files, and the values for its
 * placeholders. Numbers, trays and nested messages are written in the reader's language, and pegs and calls in their notation; any other value is shown
 * as it is.
 */
public record Message(String key, List<Object> values) {
    public static Message of(String key, Object... values) {
        return new Message(key, List.of(values));
    }

    /** Another wording of the same thing with the same values, such as the {@code "long"} or the {@code "short"} one. */
    public Message form(String name) {
        return new Message(key + "." + name, values);
    }
}
