package hanoi.bench;

import hanoi.solver.Algorithm;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** How long it takes to find the position and call stack at a random move. JMH does the timing. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class SeekBenchmark {
    /** As in {@code classic/textbook}. {@link #run} supplies every entry of the catalogue. */
    @Param({})
    public String solver;

    @Param({"64", "100"})
    public int sizes;

    private Timeline timeline;
    private final BigInteger[] targets = new BigInteger[1024];
    private int next;

    static void run() throws RunnerException {
        String[] solvers = Catalogue.types().stream()
                .flatMap(type -> type.solvers().stream()
                        .filter(Algorithm.class::isInstance)
                        .map(each -> type.name() + "/" + each.name()))
                .toArray(String[]::new);
        new Runner(new OptionsBuilder()
                        .include(SeekBenchmark.class.getName())
                        .param("solver", solvers)
                        .shouldFailOnError(true)
                        .build())
                .run();
    }

    @org.openjdk.jmh.annotations.Setup
    public void chooseTargets() {
        String[] names = solver.split("/", 2);
        PuzzleType type = Catalogue.named(names[0]);
        timeline = Setup.of(type, sizes).with(type.solver(names[1])).timeline();
        BigInteger length = timeline.length();
        Random random = new Random(1883);
        // The spare bits make the remainder as good as uniform.
        Arrays.setAll(
                targets,
                i -> new BigInteger(length.bitLength() + 32, random).mod(length).add(BigInteger.ONE));
    }

    @Benchmark
    public Moment seek() {
        next = (next + 1) % targets.length;
        return timeline.at(targets[next]);
    }
}
