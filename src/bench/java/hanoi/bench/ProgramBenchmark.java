package hanoi.bench;

import hanoi.check.Assignment;
import hanoi.program.run.ProgramRunner;
import hanoi.program.run.RunOptions;
import hanoi.program.trace.Ending;
import hanoi.program.trace.SourceFile;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.solver.listing.CodeLanguage;
import hanoi.support.ProgressListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Times a student's program from Run to its trace. Three more disks make the trace eight times as long. */
record ProgramBenchmark(BenchmarkFolder folder) {
    private static final int RUNS = 5;

    private static final StudentProgram PYTHON = program(CodeLanguage.PYTHON, "towers.py", """
            def show(n, source, target):
                print("Move disk", n, "from", source, "to", target)

            def hanoi(n, source, spare, target):
                if n > 0:
                    hanoi(n - 1, source, target, spare)
                    show(n, source, target)
                    hanoi(n - 1, spare, source, target)

            import sys
            hanoi(int(sys.argv[1]), "A", "B", "C")
            """);

    private static final StudentProgram JAVA = program(CodeLanguage.JAVA, "Towers.java", """
            public class Towers {
                static void show(int n, char source, char target) {
                    System.out.println("Move disk " + n + " from " + source + " to " + target);
                }

                static void hanoi(int n, char source, char spare, char target) {
                    if (n > 0) {
                        hanoi(n - 1, source, target, spare);
                        show(n, source, target);
                        hanoi(n - 1, spare, source, target);
                    }
                }

                public static void main(String[] args) {
                    hanoi(Integer.parseInt(args[0]), 'A', 'B', 'C');
                }
            }
            """);

    void run() throws IOException, InterruptedException {
        Path source = Files.writeString(
                folder.path().resolve(JAVA.name()), JAVA.files().get(0).text());
        new Timings().add("Python, 4 disks, first run", () -> trace(PYTHON, 4)).measure(1);
        Timings timings = new Timings();
        for (int disks : List.of(4, 8, 11)) {
            timings.add("Python, " + disks + " disks", () -> trace(PYTHON, disks));
        }
        timings.add("java Towers.java, 4 disks", () -> runPlainly(source));
        for (int disks : List.of(4, 6, 9)) {
            timings.add("Java, " + disks + " disks", () -> trace(JAVA, disks));
        }
        timings.measure(RUNS);
    }

    private static long trace(StudentProgram program, int disks) {
        RunOptions options = new RunOptions(Optional.empty(), Integer.toString(disks), Optional.empty());
        long start = System.nanoTime();
        Trace trace = ProgramRunner.run(program, Assignment.OPEN, options, ProgressListener.NONE);
        long time = System.nanoTime() - start;
        if (trace.ending().kind() != Ending.Kind.FINISHED || !trace.isWhole()) {
            throw new IllegalStateException(program.name() + " was not traced to its end: " + trace.ending());
        }
        return time;
    }

    private long runPlainly(Path source) throws IOException, InterruptedException {
        ProcessBuilder java = folder.process(BenchmarkFolder.JAVA, source.toString(), "4")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        long start = System.nanoTime();
        if (java.start().waitFor() != 0) {
            throw new IllegalStateException(source + " failed");
        }
        return System.nanoTime() - start;
    }

    private static StudentProgram program(CodeLanguage language, String name, String text) {
        return new StudentProgram(language, List.of(new SourceFile(name, text)));
    }
}
