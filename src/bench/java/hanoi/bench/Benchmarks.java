package hanoi.bench;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Runs the benchmarks that {@code docs/performance.md} reports: {@code mvn -Pbench}, or with {@code -Dbench=NAME} just
 * one. Anything about the window is measured in a process of its own, started from the jar as a user would start it.
 */
public final class Benchmarks {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final Path APP = Path.of("target/app/hanoi/bin/hanoi");
    private static final int RUNS = 5;

    private final String jar;
    private final Path work;
    private final String classPath;

    private Benchmarks(Path build) {
        work = build;
        jar = build.resolve("hanoi.jar").toString();
        classPath = jar + File.pathSeparator + build.resolve("test-classes");
    }

    public static void main(String[] args) throws Exception {
        Benchmarks benchmarks = new Benchmarks(Path.of(args[0]));
        for (String name : args[1].split(",", -1)) {
            System.out.println("\n== " + name);
            switch (name) {
                case "seek" -> SeekBenchmark.main(new String[0]);
                case "solve" -> benchmarks.solve();
                case "check" -> benchmarks.check();
                case "launch" -> benchmarks.launch();
                case "frames" -> benchmarks.window(name, List.of());
                case "soak" -> benchmarks.window(name, List.of(args[2].split(" ", -1)));
                default ->
                    throw new IllegalArgumentException(
                            name + " is not one of seek, solve, check, launch, frames, soak");
            }
        }
    }

    private void window(String name, List<String> options) throws IOException, InterruptedException {
        ProcessBuilder builder = process(JAVA, "-cp", classPath, "hanoi.ui.WindowBenchmark", name);
        builder.command().addAll(1, options);
        if (builder.inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }

    /** Both write the same bytes into the same kind of pipe, in turn. */
    private void solve() throws IOException, InterruptedException {
        String baseline = work.resolve("baseline").toString();
        process("gcc", "-O2", "-o", baseline, "src/bench/c/baseline.c")
                .inheritIO()
                .start()
                .waitFor();
        Map<String, String> commands = new LinkedHashMap<>();
        commands.put("C with printf", "'" + baseline + "' 26");
        commands.put("hanoi solve", hanoi(64) + " solve -n 26 --format pairs");
        Set<String> sums = new HashSet<>();
        for (String command : commands.values()) {
            sums.add(new String(
                    process("sh", "-c", command + " | cksum")
                            .start()
                            .getInputStream()
                            .readAllBytes(),
                    StandardCharsets.UTF_8));
        }
        if (sums.size() != 1) {
            throw new IllegalStateException("the outputs differ: " + sums);
        }
        Map<String, Timed> timed = new LinkedHashMap<>();
        commands.forEach((name, command) -> timed.put(name, () -> shell(command + " | cat > /dev/null")));
        compare(timed, 3);
    }

    /** Each text is a right solution, so a check that fails stops the benchmark. The baseline has seven moves. */
    private void check() throws IOException, InterruptedException {
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("7 moves", "-n 3");
        texts.put("a million moves", "-n 20");
        texts.put("as JSON lines", "-n 20 --format jsonl");
        texts.put("in Chinese", "-n 20 --template '第{move}步：把{disk}号盘从{from}移到{to}'");
        texts.put("with the towers", "-n 20 --format towers");
        texts.put("the towers alone", "-n 20 --format towers | grep -v Move");
        texts.put("a peg to a line", "-n 20 --format towers | grep -v Move | tr ' ' '\\n'");
        texts.put("8 million moves", "-n 23");
        Map<String, Timed> timed = new LinkedHashMap<>();
        for (Map.Entry<String, String> text : texts.entrySet()) {
            String file = "'" + work.resolve("text" + timed.size()) + "'";
            shell(hanoi(128) + " solve --lang en " + text.getValue() + " > " + file);
            timed.put(text.getKey(), () -> shell(hanoi(128) + " check " + file + " > /dev/null"));
        }
        Path folder = Files.createDirectories(work.resolve("class"));
        for (int i = 0; i < 200; i++) {
            Files.copy(work.resolve("text0"), folder.resolve(i + ".txt"), StandardCopyOption.REPLACE_EXISTING);
        }
        timed.put("200 small files", () -> shell(hanoi(128) + " check '" + folder + "' > /dev/null"));
        compare(timed, RUNS);
    }

    private String hanoi(int heapMegabytes) {
        return "'" + JAVA + "' -Xmx" + heapMegabytes + "m -jar '" + jar + "'";
    }

    private long shell(String command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (process("sh", "-c", command).start().waitFor() != 0) {
            throw new IllegalStateException("failed: " + command);
        }
        return start;
    }

    private void launch() throws IOException, InterruptedException {
        Map<String, Timed> timed = new LinkedHashMap<>();
        timed.put("bare JavaFX window", () -> firstFrame(JAVA, "-cp", classPath, BareWindow.class.getName()));
        timed.put("jar", () -> firstFrame(JAVA, "-jar", jar));
        if (Files.exists(APP)) {
            timed.put("packaged app", () -> firstFrame(APP.toString()));
        }
        compare(timed, RUNS);
    }

    /** JavaFX's pulse logger writes its first line once the first frame has been painted. */
    private long firstFrame(String... command) throws IOException {
        ProcessBuilder builder = process(command).redirectErrorStream(true);
        builder.environment().put("JAVA_TOOL_OPTIONS", "-Djavafx.pulseLogger=true -Djavafx.pulseLogger.threshold=0");
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            if (process.inputReader().lines().noneMatch(line -> line.contains("Painting"))) {
                throw new IOException("no frame from " + List.of(command));
            }
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return start;
    }

    /** Does something, and gives the time at which it began. */
    private interface Timed {
        long run() throws IOException, InterruptedException;
    }

    /** Takes them in turn, so that a busy spell falls on all alike. The first is the baseline. */
    private static void compare(Map<String, Timed> rivals, int runs) throws IOException, InterruptedException {
        Map<String, List<Double>> seconds = new LinkedHashMap<>();
        for (int run = 0; run < runs; run++) {
            for (Map.Entry<String, Timed> rival : rivals.entrySet()) {
                long start = rival.getValue().run();
                double taken = (System.nanoTime() - start) / 1e9;
                seconds.computeIfAbsent(rival.getKey(), name -> new ArrayList<>())
                        .add(taken);
                Thread.sleep(300);
            }
        }
        seconds.values().forEach(Collections::sort);
        double baseline = seconds.values().iterator().next().get(runs / 2);
        seconds.forEach((name, all) -> System.out.printf(
                "%-20s median %.2f s (%.2f to %.2f), %.2f times the first%n",
                name, all.get(runs / 2), all.get(0), all.get(runs - 1), all.get(runs / 2) / baseline));
    }

    /** With preferences of its own, so that the user's neither affect the figures nor are changed. */
    private ProcessBuilder process(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment()
                .put(
                        "XDG_CONFIG_HOME",
                        Files.createTempDirectory(work, "preferences")
                                .toAbsolutePath()
                                .toString());
        return builder;
    }
}
