package hanoi.program.run;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One of the two tracers among this package's resources, with the Python or the JDK that runs it. */
sealed interface Tracer {
    /** The resources that it needs in the run's folder. */
    List<String> files();

    ProcessBuilder process(RunFolder folder, Limits limits);

    record Python(String executable) implements Tracer {
        @Override
        public List<String> files() {
            return List.of("tracer.py", "values.py", "confine.py");
        }

        @Override
        public ProcessBuilder process(RunFolder folder, Limits limits) {
            ProcessBuilder builder =
                    folder.process(withLimits(limits, limits.pythonLines(), executable, "-B", "../tracer.py"));
            builder.environment().remove("PYTHONSAFEPATH");
            builder.environment().put("PYTHONUTF8", "1");
            builder.environment().put("PYTHONIOENCODING", "utf-8");
            // A set keeps its order from one run to the next.
            builder.environment().put("PYTHONHASHSEED", "0");
            // Otherwise importing NumPy takes memory for every core.
            builder.environment().put("OPENBLAS_NUM_THREADS", "1");
            return builder;
        }
    }

    record Java(String executable) implements Tracer {
        /** Built from {@code src/tracer}. */
        private static final String JAR = "hanoi-tracer.jar";

        @Override
        public List<String> files() {
            return List.of(JAR);
        }

        @Override
        public ProcessBuilder process(RunFolder folder, Limits limits) {
            ProcessBuilder builder = folder.process(withLimits(
                    limits,
                    limits.javaLines(),
                    executable,
                    "-XX:TieredStopAtLevel=1",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-Xlog:disable",
                    "-cp",
                    "../" + JAR,
                    "hanoi.tracer.JavaTracer"));
            builder.environment()
                    .keySet()
                    .removeAll(List.of("CLASSPATH", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
            return builder;
        }
    }

    private static List<String> withLimits(Limits limits, int lines, String... command) {
        List<String> words = new ArrayList<>(List.of(command));
        Stream.of(
                        lines,
                        limits.depth(),
                        limits.memoryMegabytes(),
                        limits.tracedTime().toMillis(),
                        limits.lastMoment().toMillis())
                .forEach(limit -> words.add(limit.toString()));
        return words;
    }
}
