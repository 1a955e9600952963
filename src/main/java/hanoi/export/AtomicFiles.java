package hanoi.export;

import hanoi.support.BadInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** Writes files whole or not at all, so that a failure leaves no partial file and never damages an existing one. */
public final class AtomicFiles {
    /** What goes into a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    /** A path that cannot be written is {@link BadInputException}. */
    public static void write(Path file, Content content) {
        writeAll(Map.of(file, content));
    }

    /** Each is written under another name, and none takes its own until all are complete. */
    static void writeAll(Map<Path, Content> files) {
        Map<Path, Path> drafts = new LinkedHashMap<>();
        Path current = Path.of("");
        try {
            for (Map.Entry<Path, Content> file : files.entrySet()) {
                current = file.getKey();
                Path target = target(current);
                // Not a temporary file of the JDK's, which only its owner could read.
                Path draft = target.resolveSibling(".hanoi-" + UUID.randomUUID() + ".tmp");
                drafts.put(draft, target);
                draft.toFile().deleteOnExit();
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                    file.getValue().writeTo(out);
                }
            }
            for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
                current = draft.getValue();
                Files.move(draft.getKey(), current, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (AccessDeniedException e) {
            throw new BadInputException("error.file.denied", current);
        } catch (IOException e) {
            throw new BadInputException(
                    "error.file.write",
                    current,
                    String.valueOf(e instanceof FileSystemException known ? known.getReason() : e.getMessage()));
        } finally {
            drafts.keySet().forEach(draft -> draft.toFile().delete());
        }
    }

    /** Follows a link, so that the link stays one. Renaming would replace even a read-only file, so that is refused here. */
    private static Path target(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new BadInputException("error.file.folder", file);
        }
        if (!Files.isDirectory(folder)) {
            throw new BadInputException("error.file.nowhere", file, folder);
        }
        if (!Files.exists(file)) {
            return file.toAbsolutePath();
        }
        if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        return file.toRealPath();
    }
}
