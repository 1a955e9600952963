package hanoi.cli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.regex.Pattern;

/**
 * Detects that a write failed only because the reader closed the pipe, as in {@code hanoi solve | head}. Java gives no
 * error code for this, only the operating system's message in the system's language.
 */
final class ClosedPipe {
    private static final Pattern IN_ENGLISH_OR_CHINESE = Pattern.compile("(?i)pipe|管道");

    private ClosedPipe() {}

    static boolean isCauseOf(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        return IN_ENGLISH_OR_CHINESE.matcher(message).find() || matchesBrokenPipeMessage(message);
    }

    /** For any other language, breaks a pipe on purpose and compares the resulting message with {@code message}. */
    private static boolean matchesBrokenPipeMessage(String message) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException broken) {
            return message.equals(broken.getMessage());
        }
    }
}
