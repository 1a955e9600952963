package hanoi.export;

import hanoi.support.BadInputException;
import hanoi.support.FileFailures;
import hanoi.support.Message;
import java.io.BufferedOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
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

    /** Writes one file. Throws {@link BadInputException} if the path cannot be written. */
    public static void write(Path file, Content content) {
        writeAll(Map.of(file, content));
    }

    /** The path with its links followed, as far as it exists. That is the file that writing to it would replace. */
    public static Path realPath(Path file) {
        Path absolute = file.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path folder = absolute.getParent();
            return folder == null ? absolute : realPath(folder).resolve(absolute.getFileName());
        }
    }

    /** Writes each file under a temporary name, and renames them only once all are complete. */
    static void writeAll(Map<Path, Content> files) {
        Map<Path, Path> drafts = new LinkedHashMap<>();
        Path current = Path.of("");
        try {
            for (Map.Entry<Path, Content> file : files.entrySet()) {
                current = file.getKey();
                Path target = resolveTarget(current);
                // Not Files.createTempFile, which makes a file that only its owner can read.
                Path draft = target.resolveSibling(".hanoi-" + UUID.randomUUID() + ".tmp");
                drafts.put(draft, target);
                draft.toFile().deleteOnExit();
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                    copyPermissions(target, draft);
                    file.getValue().writeTo(out);
                }
            }
            for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
                current = draft.getValue();
                replace(current, draft.getKey());
            }
        } catch (AccessDeniedException e) {
            throw new BadInputException("error.file.denied", current);
        } catch (IOException e) {
            throw new BadInputException("error.file.write", current, FileFailures.reason(e));
        } catch (IOError e) {
            // Windows reports a missing drive in this way.
            throw new BadInputException("error.file.write", current, Message.of("error.file.place"));
        } finally {
            drafts.keySet().forEach(draft -> draft.toFile().delete());
        }
    }

    /** The draft has just been written beside the file, so what keeps the file from being replaced is another program. */
    private static void replace(Path file, Path draft) throws IOException {
        try {
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (FileSystemException e) {
            if (Files.exists(file)) {
                throw new BadInputException("error.file.open", file);
            }
            throw e;
        }
    }

    /** Some drives, such as a memory stick's, have no permissions to set, and the file is then saved without. */
    private static void copyPermissions(Path old, Path draft) {
        PosixFileAttributeView posix = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        AclFileAttributeView windows = Files.getFileAttributeView(draft, AclFileAttributeView.class);
        try {
            if (posix != null) {
                PosixFileAttributes attributes = Files.readAttributes(old, PosixFileAttributes.class);
                posix.setPermissions(attributes.permissions());
                posix.setGroup(attributes.group());
            } else if (windows != null) {
                windows.setAcl(Files.getFileAttributeView(old, AclFileAttributeView.class)
                        .getAcl());
            }
        } catch (IOException nothingToCopy) {
            // That includes there being no old file.
        }
    }

    /**
     * Finds the file to replace, following a symbolic link so that the link itself is kept. A read-only file is refused
     * here, because renaming would replace it regardless.
     */
    private static Path resolveTarget(Path file) throws IOException {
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
