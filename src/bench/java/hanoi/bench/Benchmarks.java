package hanoi.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Runs the benchmarks that {@code docs/performance.md} reports: {@code mvn -Pbench}, or with {@code -Dbench=NAME} just
 * one. Anything about the window is measured in a process of its own, with the options that a user's has.
 */
public final class Benchmarks {
    private final Bench bench;

    private Benchmarks(Bench bench) {
        this.bench = bench;
    }

    public static void main(String[] args) throws Exception {
        Benchmarks benchmarks = new Benchmarks(new Bench(Path.of(args[0])));
        for (String name : args[1].split(",", -1)) {
            System.out.println("\n== " + name);
            switch (name) {
                case "seek" -> SeekBenchmark.main(new String[0]);
                case "solve" -> benchmarks.solve();
                case "check" -> benchmarks.check();
                case "launch" -> new LaunchBenchmark(benchmarks.bench).run();
                case "frames", "soak" -> benchmarks.window(name, args[2]);
                default ->
                    throw new IllegalArgumentException(
                            name + " is not one of seek, solve, check, launch, frames, soak");
            }
        }
    }

    private void window(String name, String optionsFile) throws IOException, InterruptedException {
        ProcessBuilder builder = bench.process(
                Bench.JAVA, "@" + optionsFile, "-cp", bench.classPath(), "hanoi.ui.WindowBenchmark", name);
        if (builder.inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }

    /** Both write the same bytes into the same kind of pipe, in turn. */
    private void solve() throws IOException, InterruptedException {
        String baseline = bench.work().resolve("baseline").toString();
        bench.process("gcc", "-O2", "-o", baseline, "src/bench/c/baseline.c")
                .inheritIO()
                .start()
                .waitFor();
        Map<String, String> commands = new LinkedHashMap<>();
        commands.put("C with printf", "'" + baseline + "' 26");
        commands.put("hanoi solve", hanoi(64) + " solve -n 26 --format pairs");
        Set<String> sums = new HashSet<>();
        for (String command : commands.values()) {
            sums.add(new String(
                    bench.process("sh", "-c", command + " | cksum")
                            .start()
                            .getInputStream()
                            .readAllBytes(),
                    StandardCharsets.UTF_8));
        }
        if (sums.size() != 1) {
            throw new IllegalStateException("the outputs differ: " + sums);
        }
        Map<String, Bench.Timed> timed = new LinkedHashMap<>();
        commands.forEach((name, command) -> timed.put(name, () -> shell(command + " | cat > /dev/null")));
        Bench.compare(timed, 3);
    }

    /** Each text is a right solution, so a check that fails stops the benchmark. The baseline has seven moves. */
    private void check() throws IOException, InterruptedException {
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("7 moves", "-n 3");
        texts.put("a million moves", "-n 20");
        texts.put("as JSON lines", "-n 20 --format jsonl");
        texts.put("in Chinese", "-n 20 --template '第{move}步：把{disk}号盘从{from}移到{to}'");
        texts.put("in terminal colours", "-n 20 --template '\033[32m{move}.\033[0m disk {disk}: {from} → {to}'");
        texts.put("all on one line", "-n 20 --format jsonl | tr '\\n' ','");
        texts.put("a field to a line", "-n 20 --format jsonl | tr ',' '\\n'");
        texts.put("with the towers", "-n 20 --format towers");
        texts.put("the towers alone", "-n 20 --format towers | grep -v Move");
        texts.put("a peg to a line", "-n 20 --format towers | grep -v Move | tr ' ' '\\n'");
        texts.put(
                "Chinese, with the towers",
                "-n 20 --format towers | sed 's/Move disk \\(.*\\) from \\(.\\) to /把\\1号盘从\\2移到/; s/:/柱：/g; s/,/, /g'");
        texts.put("8 million moves", "-n 23");
        Map<String, Bench.Timed> timed = new LinkedHashMap<>();
        for (Map.Entry<String, String> text : texts.entrySet()) {
            String file = "'" + bench.work().resolve("text" + timed.size()) + "'";
            shell(hanoi(128) + " solve --lang en " + text.getValue() + " > " + file);
            timed.put(text.getKey(), () -> shell(hanoi(128) + " check " + file + " > /dev/null"));
        }
        Path folder = Files.createDirectories(bench.work().resolve("class"));
        for (int i = 0; i < 200; i++) {
            Files.copy(bench.work().resolve("text0"), folder.resolve(i + ".txt"), StandardCopyOption.REPLACE_EXISTING);
        }
        timed.put("200 small files", () -> shell(hanoi(128) + " check '" + folder + "' > /dev/null"));
        Bench.compare(timed, 5);
    }

    private String hanoi(int heapMegabytes) {
        return "'" + Bench.JAVA + "' -Xmx" + heapMegabytes + "m -jar '" + bench.jar() + "'";
    }

    private long shell(String command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (bench.process("sh", "-c", command).start().waitFor() != 0) {
            throw new IllegalStateException("failed: " + command);
        }
        return System.nanoTime() - start;
    }
}
