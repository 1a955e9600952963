package hanoi.check;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;

/** Finds what a class has handed in. */
public final class Folders {
    private Folders() {}

    /** The files to check in a folder and its subfolders, in order of name. Hidden ones are left out. */
    public static List<Path> filesIn(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        // Through ".", so that a folder given by a link is entered, while links inside it are not.
        Path root = folder.resolve(".");
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                return !directory.equals(root) && isHidden(directory)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                return !isHidden(file) && Files.isRegularFile(file) ? list(file) : FileVisitResult.CONTINUE;
            }

            /** A file that cannot be opened is still listed, so that it gets a verdict and is not overlooked. */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
                if (file.equals(root)) {
                    throw e;
                }
                return list(file);
            }

            private FileVisitResult list(Path file) {
                files.add(folder.resolve(file.subpath(root.getNameCount(), file.getNameCount())));
                return FileVisitResult.CONTINUE;
            }
        });
        return files.stream().sorted().toList();
    }

    private static boolean isHidden(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.startsWith(".") || name.equals("__MACOSX");
    }
}
