package hanoi.bench;

import hanoi.model.Puzzle;
import hanoi.solver.Catalogue;
import hanoi.solver.route.RouteFinder;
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

/** How long it takes to find the distance between two random positions of 100 sizes. JMH does the timing. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 8, time = 1000, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 1000, timeUnit = TimeUnit.MILLISECONDS)
public class RouteBenchmark {
    @Param({"classic", "two-colour", "three-colour"})
    public String puzzle;

    private final Puzzle[] pairs = new Puzzle[256];
    private int next;

    static void run() throws RunnerException {
        new Runner(new OptionsBuilder()
                        .include(RouteBenchmark.class.getName())
                        .shouldFailOnError(true)
                        .build())
                .run();
    }

    @org.openjdk.jmh.annotations.Setup
    public void choosePairs() {
        Puzzle usual = Catalogue.named(puzzle).puzzle(Catalogue.MAX_SIZES);
        Random random = new Random(1883);
        Arrays.setAll(
                pairs,
                i -> new Puzzle(
                        puzzle,
                        usual.rules(),
                        usual.sizes(),
                        usual.start().scattered(random),
                        usual.start().scattered(random)));
    }

    @Benchmark
    public BigInteger distance() {
        next = (next + 1) % pairs.length;
        return RouteFinder.to(pairs[next]).movesFrom(pairs[next].start());
    }
}
