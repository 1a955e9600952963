package hanoi.support;

import java.util.concurrent.CompletionException;

/** Something went wrong that was not the user's doing: Java ran out of memory, or Hanoi has a bug. */
public final class UnexpectedFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnexpectedFailure(Throwable cause) {
        super(cause);
    }

    /** One line for the user about {@code failure}, which may be wrapped in another. */
    public static Message describe(Throwable failure) {
        Throwable cause = failure;
        while ((cause instanceof UnexpectedFailure || cause instanceof CompletionException)
                && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause instanceof OutOfMemoryError ? Message.of("error.memory") : Message.of("error.internal", cause);
    }
}
