package hanoi.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder that holds the jar to be measured, the compiled benchmarks and the files that they make. */
record BenchmarkFolder(Path path) {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    String jar() {
        return path.resolve("hanoi.jar").toString();
    }

    String classPath() {
        return jar() + File.pathSeparator + path.resolve("test-classes");
    }

    /** A process with preferences of its own, so that the user's neither affect the figures nor are changed. */
    ProcessBuilder process(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command);
        Path preferences = Files.createTempDirectory(path, "preferences");
        builder.environment()
                .put("XDG_CONFIG_HOME", preferences.toAbsolutePath().toString());
        return builder;
    }
}
