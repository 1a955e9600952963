package hanoi.export;

import hanoi.model.BadInput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a file whole or not at all, so that a failure leaves no partial file and never damages an existing one. */
public final class WholeFile {
    /** What goes into a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    /** A path that cannot be written is {@link BadInput}. */
    public static void write(Path file, Content content) {
        Path target = file.toAbsolutePath();
        Path folder = target.getParent();
        if (folder == null || Files.isDirectory(target)) {
            throw new BadInput("error.file.folder", file);
        }
        if (!Files.isDirectory(folder)) {
            throw new BadInput("error.file.nowhere", file, folder);
        }
        // Not a temporary file of the JDK's, which only its owner could read.
        Path draft = folder.resolve(".hanoi-" + UUID.randomUUID() + ".tmp");
        try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                content.writeTo(out);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (AccessDeniedException e) {
            throw new BadInput("error.file.denied", file);
        } catch (IOException e) {
            throw new BadInput(
                    "error.file.write",
                    file,
                    String.valueOf(e instanceof FileSystemException known ? known.getReason() : e.getMessage()));
        } finally {
            draft.toFile().delete();
        }
    }
}
