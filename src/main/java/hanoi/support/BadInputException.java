package hanoi.support;

import java.util.Arrays;

/** What a user typed or supplied cannot be used. The phrase names the cause and, where it can, what would work. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message message;

    public BadInputException(String key, Object... values) {
        super(key + " " + Arrays.toString(values));
        message = Message.of(key, values);
    }

    public Message message() {
        return message;
    }
}
