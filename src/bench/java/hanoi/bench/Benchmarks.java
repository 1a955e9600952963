package hanoi.bench;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Runs the benchmarks that {@code docs/performance.md} reports: all of them with {@code mvn -Pbench}, or some with
 * {@code mvn -Pbench -Dbench=seek,check}.
 */
public final class Benchmarks {
    private Benchmarks() {}

    /** The arguments are the build folder and the benchmarks' names. */
    public static void main(String[] args) throws Exception {
        BenchmarkFolder folder = new BenchmarkFolder(Path.of(args[0]));
        CommandBenchmark commands = new CommandBenchmark(folder);
        for (String name : args[1].split(",", -1)) {
            System.out.println("\n== " + name);
            switch (name) {
                case "seek" -> SeekBenchmark.run();
                case "solve" -> commands.solve();
                case "check" -> commands.check();
                case "route" -> RouteBenchmark.run();
                case "export" -> commands.export();
                case "programs" -> new ProgramBenchmark(folder).run();
                case "launch" -> new LaunchBenchmark(folder).run();
                case "frames", "memory" -> runWindowBenchmark(folder, name);
                default ->
                    throw new IllegalArgumentException(name
                            + " is not one of seek, solve, check, route, export, programs, launch, frames, memory");
            }
        }
    }

    /** In a process of its own, because JavaFX can start only once in each. */
    private static void runWindowBenchmark(BenchmarkFolder folder, String name)
            throws IOException, InterruptedException {
        ProcessBuilder window =
                folder.process(BenchmarkFolder.JAVA, "-cp", folder.classPath(), WindowBenchmark.class.getName(), name);
        if (window.inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }
}
