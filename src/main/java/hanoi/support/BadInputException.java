package hanoi.support;

import java.util.Arrays;

/**
 * Thrown when something that a user typed or supplied cannot be used. Its {@link #message} names the cause and, where
 * possible, what would work instead.
 */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message message;

    public BadInputException(String key, Object... values) {
        super(key + " " + Arrays.toString(values));
        message = Message.of(key, values);
    }

    public BadInputException(Message message) {
        super(message.key());
        this.message = message;
    }

    public Message message() {
        return message;
    }
}
