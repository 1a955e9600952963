package hanoi.launch;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * The window's classes as Java holds them in memory, which it maps much faster than it loads them. An archive is good
 * for one jar and one Java, so it is made on the user's machine, at the first launch, from the classes that this loads.
 */
final class ClassArchive {
    private static final String PREFIX = "classes-";

    /** By then the window has loaded what a start needs. */
    private static final int STARTING_SECONDS = 3;

    private final File jar;
    private final File folder;
    private final File archive;
    private final File list;
    private final boolean isWanted;

    ClassArchive(File jar, File folder) {
        this.jar = jar;
        this.folder = folder;
        int fit = Objects.hash(
                jar.getPath(),
                jar.length(),
                jar.lastModified(),
                System.getProperty("java.home"),
                System.getProperty("java.vm.version"));
        archive = new File(folder, PREFIX + Integer.toHexString(fit) + ".jsa");
        isWanted = !archive.exists() && (folder.mkdirs() || (folder.isDirectory() && folder.canWrite()));
        list = new File(archive + "." + Long.toHexString(System.nanoTime()));
    }

    /** Where this system keeps programs' caches. */
    static File usualFolder() {
        String system = System.getProperty("os.name");
        boolean windows = system.startsWith("Windows");
        String chosen = system.startsWith("Mac") ? null : System.getenv(windows ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
        String usual = windows ? "AppData/Local" : system.startsWith("Mac") ? "Library/Caches" : ".cache";
        File caches = chosen == null || chosen.isBlank()
                ? new File(System.getProperty("user.home"), usual)
                : new File(chosen);
        return new File(caches, "hanoi");
    }

    /** Java's options for using the archive, or else for listing the classes that belong in it. */
    List<String> options() {
        if (isWanted) {
            return List.of("-XX:DumpLoadedClassList=" + list);
        }
        return archive.length() > 0 ? List.of("-XX:SharedArchiveFile=" + archive, "-Xlog:disable") : List.of();
    }

    /** Takes a few seconds. A failure costs only speed, and leaves an empty archive so that it is not tried again. */
    void makeIfMissing(List<String> java, Process window) throws InterruptedException {
        if (!isWanted) {
            return;
        }
        try {
            if (!window.waitFor(STARTING_SECONDS, TimeUnit.SECONDS)) {
                make(java);
            }
        } catch (IOException e) {
            // The folder is full, or another launch is making the same archive.
        }
        for (File old : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
            if (old.getName().startsWith(PREFIX) && !old.equals(archive)) {
                old.delete();
            }
        }
    }

    private void make(List<String> java) throws IOException, InterruptedException {
        File draft = new File(list + ".draft");
        List<String> command = new ArrayList<>(java);
        command.addAll(List.of(
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + completedList(),
                "-XX:SharedArchiveFile=" + draft,
                "-cp",
                jar.getPath()));
        Process dump = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        if (dump.waitFor() == 0) {
            Files.move(draft.toPath(), archive.toPath(), StandardCopyOption.ATOMIC_MOVE);
        } else {
            archive.createNewFile();
        }
    }

    /** The whole lines written so far, and the classes that read arguments, which the next launch may have. */
    private Path completedList() throws IOException {
        String written = Files.readString(list.toPath(), StandardCharsets.ISO_8859_1);
        StringBuilder names = new StringBuilder(written.substring(0, written.lastIndexOf('\n') + 1));
        try (JarFile classes = new JarFile(jar)) {
            for (JarEntry entry : Collections.list(classes.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class")
                        && (name.startsWith("hanoi/cli/") || name.startsWith("picocli/CommandLine"))) {
                    names.append(name.replace(".class", "\n"));
                }
            }
        }
        return Files.writeString(Path.of(list + ".whole"), names, StandardCharsets.ISO_8859_1);
    }

    /** For when Java has crashed, since a damaged archive would make it crash every time. */
    void discard() {
        archive.delete();
    }
}
