package hanoi.bench;

import hanoi.check.Assignment;
import hanoi.mode.checking.ShownRun;
import hanoi.program.ProgramChecker;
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
import java.util.stream.Stream;

/** Times a student's program from Run to its first step, and the marking of a class. Three more disks make the trace eight times as long. */
record ProgramBenchmark(BenchmarkFolder folder) {
    private static final int RUNS = 5;
    private static final int CLASS_SIZE = 100;

    static final StudentProgram PYTHON = program(CodeLanguage.PYTHON, "towers.py", """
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
        timings.add("java Towers.java, 4 disks", () -> time(source.toString(), "4"));
        for (int disks : List.of(4, 6, 9)) {
            timings.add("Java, " + disks + " disks", () -> trace(JAVA, disks));
        }
        timings.measure(RUNS);

        Path handedIn = Files.createDirectories(folder.path().resolve("programs"));
        for (int student = 0; student < CLASS_SIZE; student++) {
            Files.writeString(
                    handedIn.resolve("student" + student + ".py"),
                    PYTHON.files().get(0).text());
        }
        new Timings()
                .add(
                        "class of " + CLASS_SIZE + ", Python",
                        () -> time("-jar", folder.jar(), "check", "--run", "--args", "4", handedIn.toString()))
                .measure(1);
    }

    private static long trace(StudentProgram program, int disks) {
        RunOptions options = new RunOptions(Optional.empty(), Integer.toString(disks), Optional.empty());
        long start = System.nanoTime();
        Trace trace = ProgramRunner.run(program, Assignment.OPEN, options, ProgressListener.NONE);
        ShownRun.of(ProgramChecker.check(program, trace, Assignment.OPEN));
        long time = System.nanoTime() - start;
        if (trace.ending().kind() != Ending.Kind.FINISHED || !trace.isWhole()) {
            throw new IllegalStateException(program.name() + " was not traced to its end: " + trace.ending());
        }
        return time;
    }

    private long time(String... arguments) throws IOException, InterruptedException {
        String[] command = Stream.concat(Stream.of(BenchmarkFolder.JAVA), Stream.of(arguments))
                .toArray(String[]::new);
        ProcessBuilder java = folder.process(command).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        long start = System.nanoTime();
        if (java.start().waitFor() != 0) {
            throw new IllegalStateException(String.join(" ", arguments) + " failed");
        }
        return System.nanoTime() - start;
    }

    private static StudentProgram program(CodeLanguage language, String name, String text) {
        return new StudentProgram(language, List.of(new SourceFile(name, text)));
    }
}
