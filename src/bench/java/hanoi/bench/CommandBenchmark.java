package hanoi.bench;

import java.io.IOException;
import java.nio.file.Files;

/** Times whole commands as they would be typed in a shell, Java's start included. */
final class CommandBenchmark {
    private static final int RUNS = 3;

    private final BenchmarkFolder folder;

    CommandBenchmark(BenchmarkFolder folder) {
        this.folder = folder;
    }

    /** Compares {@code solve} with a C program, once it has seen that both print the same bytes. */
    void solve() throws IOException, InterruptedException {
        shell("gcc -O2 -o " + file("baseline") + " src/bench/c/baseline.c");
        String inC = file("baseline") + " 26";
        String inHanoi = hanoi(64, "solve -n 26 --format pairs");
        shell("cmp <(" + inC + ") <(" + inHanoi + ")");
        new Timings()
                .add("hanoi solve", () -> shell(inHanoi + " | cat"))
                .add("C with printf", () -> shell(inC + " | cat"))
                .measure(RUNS);
    }

    /** Every text is a right solution, so a wrong verdict stops the benchmark. */
    void check() throws IOException, InterruptedException {
        shell(hanoi(128, "solve --lang en -n 3 > " + file("small.txt")));
        shell(hanoi(128, "solve --lang en -n 20 > " + file("million.txt")));
        shell(hanoi(128, "solve --lang en -n 22 > " + file("four-million.txt")));
        Files.createDirectories(folder.path().resolve("class"));
        shell("for i in {1..200}; do cp " + file("small.txt") + " " + file("class") + "/$i.txt; done");
        new Timings()
                .add("7 moves", () -> shell(hanoi(128, "check " + file("small.txt"))))
                .add("200 files of 7 moves", () -> shell(hanoi(128, "check " + file("class"))))
                .add("a million moves", () -> shell(hanoi(128, "check " + file("million.txt"))))
                .add("four million moves", () -> shell(hanoi(128, "check " + file("four-million.txt"))))
                .measure(RUNS);
    }

    void export() throws IOException, InterruptedException {
        String gif = file("four.gif");
        new Timings()
                .add("GIF of 15 moves", () -> shell("rm -f " + gif + "; " + hanoi(256, "export -n 4 -o " + gif)))
                .measure(RUNS);
    }

    private String hanoi(int heapMegabytes, String arguments) {
        return "'%s' -Xmx%dm -jar '%s' %s".formatted(BenchmarkFolder.JAVA, heapMegabytes, folder.jar(), arguments);
    }

    private String file(String name) {
        return "'" + folder.path().resolve(name) + "'";
    }

    /** Runs the command, throws its output away, and returns the nanoseconds that it took. */
    private long shell(String command) throws IOException, InterruptedException {
        ProcessBuilder bash = folder.process("bash", "-o", "pipefail", "-c", command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        long start = System.nanoTime();
        if (bash.start().waitFor() != 0) {
            throw new IllegalStateException("failed: " + command);
        }
        return System.nanoTime() - start;
    }
}
