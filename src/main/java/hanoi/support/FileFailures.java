package hanoi.support;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Says in a few words why a file could not be read or written. */
public final class FileFailures {
    private FileFailures() {}

    /** The system's own words where it gave some. It gives none for the commonest failures. */
    public static Object reason(IOException failure) {
        String given = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        if (given != null && !given.isBlank()) {
            return given.strip().replaceFirst("[.。]$", "");
        }
        return Message.of(failure instanceof NoSuchFileException ? "error.file.place" : "error.file.unexplained");
    }
}
