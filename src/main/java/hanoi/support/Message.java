package hanoi.support;

import java.util.List;

/**
 * Something to tell the user, not yet in any language: the key of a sentence, and the values that fill it. Numbers,
 * pegs, trays and other phrases are worded for the reader's language; anything else is shown as it is.
 */
public record Message(String key, List<Object> values) {
    public static Message of(String key, Object... values) {
        return new Message(key, List.of(values));
    }
}
