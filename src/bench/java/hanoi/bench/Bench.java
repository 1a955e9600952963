package hanoi.bench;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the benchmarks share.
 *
 * @param work the folder that the jar was built in
 */
public record Bench(Path work) {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Does something, and gives the nanoseconds that it took. */
    interface Timed {
        long run() throws IOException, InterruptedException;
    }

    String jar() {
        return work.resolve("hanoi.jar").toString();
    }

    String classPath() {
        return jar() + File.pathSeparator + work.resolve("test-classes");
    }

    /** With preferences and a cache of its own, so that the user's neither affect the figures nor are changed. */
    ProcessBuilder process(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command);
        String home = Files.createTempDirectory(work, "home").toAbsolutePath().toString();
        builder.environment().putAll(Map.of("XDG_CONFIG_HOME", home, "XDG_CACHE_HOME", home));
        return builder;
    }

    /** Takes them in turn, so that a busy spell falls on all alike. The first is the baseline. */
    static void compare(Map<String, Timed> rivals, int runs) throws IOException, InterruptedException {
        Map<String, List<Double>> seconds = new LinkedHashMap<>();
        for (int run = 0; run < runs; run++) {
            for (Map.Entry<String, Timed> rival : rivals.entrySet()) {
                seconds.computeIfAbsent(rival.getKey(), name -> new ArrayList<>())
                        .add(rival.getValue().run() / 1e9);
                Thread.sleep(300);
            }
        }
        seconds.values().forEach(Collections::sort);
        double baseline = seconds.values().iterator().next().get(runs / 2);
        seconds.forEach((name, all) -> System.out.printf(
                "%-26s median %.2f s (%.2f to %.2f), %.2f times the first%n",
                name, all.get(runs / 2), all.get(0), all.get(runs - 1), all.get(runs / 2) / baseline));
    }

    /** In megabytes, from Linux's {@code /proc}. */
    public static long resident(long process) {
        try (Stream<String> status = Files.lines(Path.of("/proc/" + process + "/status"))) {
            return status.filter(line -> line.startsWith("VmRSS"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024)
                    .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
