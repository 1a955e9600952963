package hanoi.cli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.regex.Pattern;

/**
 * Tells a reader that has seen enough, as in {@code hanoi solve | head}, from a real failure to write. Java gives no
 * error code, only the system's message in the system's language.
 */
final class ClosedPipe {
    private static final Pattern IN_ENGLISH_OR_CHINESE = Pattern.compile("(?i)pipe|管道");

    private ClosedPipe() {}

    static boolean caused(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        return IN_ENGLISH_OR_CHINESE.matcher(message).find() || isWhatABrokenPipeSays(message);
    }

    /** Learns the wording in any other language by breaking a pipe of our own. */
    private static boolean isWhatABrokenPipeSays(String message) {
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
