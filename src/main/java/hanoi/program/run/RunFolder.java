package hanoi.program.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.program.trace.SourceFile;
import hanoi.program.trace.StudentProgram;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The temporary folder of one run, through which Hanoi and the tracer talk. No file in it is named by the student.
 *
 * <pre>
 * names, arguments      the sources' names and the command line, each ended by a zero character
 * source-0, source-1    the sources
 * input, output         what the program reads and prints
 * trace                 what the tracer writes
 * started, stop         empty: the tracer says that the program has begun, and Hanoi that it must end
 * work/                 where the program runs
 * </pre>
 */
final class RunFolder {
    private static final int MOST_TRACE_BYTES = 40_000_000;
    private static final int TRIES_TO_DELETE = 20;

    private final Path path;

    RunFolder() throws IOException {
        path = Files.createTempDirectory("hanoi-run-");
    }

    void fill(StudentProgram program, String input, List<String> arguments, List<String> tracerFiles)
            throws IOException {
        Files.createDirectory(path.resolve("work"));
        write("names", joined(program.files().stream().map(SourceFile::name).toList()));
        write("arguments", joined(arguments));
        write("input", input.lines().map(line -> line + "\n").collect(Collectors.joining()));
        for (int index = 0; index < program.files().size(); index++) {
            write("source-" + index, program.files().get(index).text());
        }
        for (String name : tracerFiles) {
            try (InputStream source = Objects.requireNonNull(RunFolder.class.getResourceAsStream(name))) {
                Files.copy(source, path.resolve(name));
            }
        }
    }

    /** A process that works in this folder, and keeps its own temporary files there too. */
    ProcessBuilder process(List<String> command) {
        File work = file("work");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(work)
                .redirectInput(file("input"))
                .redirectOutput(file("output"))
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        List.of("TMPDIR", "TEMP", "TMP").forEach(name -> builder.environment().put(name, work.getPath()));
        return builder;
    }

    boolean hasStarted() {
        return file("started").exists();
    }

    long outputBytes() {
        return file("output").length();
    }

    /** Whether the request could be made. */
    boolean askToStop() {
        try {
            write("stop", "");
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }

    RecordedRun recording(RecordedRun.Stop stop, Limits limits) throws IOException {
        return new RecordedRun(read("trace", MOST_TRACE_BYTES), read("output", limits.outputBytes()), stop);
    }

    /** Windows holds on to a process's files for a moment after it has ended, so this tries more than once. */
    void delete() {
        for (int tries = 0; tries < TRIES_TO_DELETE && !tryToDelete(); tries++) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        }
    }

    private boolean tryToDelete() {
        try (Stream<Path> files = Files.walk(path)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
            return true;
        } catch (IOException | UncheckedIOException held) {
            return !Files.exists(path);
        }
    }

    private byte[] read(String name, int mostBytes) throws IOException {
        if (!file(name).isFile()) {
            return new byte[0];
        }
        try (InputStream bytes = Files.newInputStream(path.resolve(name))) {
            return bytes.readNBytes(mostBytes);
        }
    }

    private void write(String name, String text) throws IOException {
        Files.write(path.resolve(name), text.getBytes(UTF_8));
    }

    private File file(String name) {
        return path.resolve(name).toFile();
    }

    private static String joined(List<String> words) {
        return words.stream().map(word -> word + "\0").collect(Collectors.joining());
    }
}
