package hanoi.program;

import hanoi.check.Assignment;
import hanoi.check.submission.Submission;
import hanoi.program.run.ProgramRunner;
import hanoi.program.run.RunOptions;
import hanoi.program.trace.StudentProgram;
import hanoi.program.trace.Trace;
import hanoi.support.BadInputException;
import hanoi.support.ProgressListener;
import hanoi.support.UnexpectedFailure;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;

/** Runs and judges a class's programs, one on each core. Closing it stops them, and so does the end of Hanoi. */
public final class ProgramPool implements AutoCloseable {
    private static final int SECONDS_TO_STOP = 10;

    private final ExecutorService threads =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    private final Thread onExit = new Thread(this::stop);
    private final Map<Submission, CompletableFuture<CheckedProgram>> results = new HashMap<>();
    private final AtomicInteger done = new AtomicInteger();
    private volatile boolean stopped;

    private ProgramPool() {}

    /** Starts them in order. {@code progress} hears from several threads, and stops them all by throwing. */
    public static ProgramPool start(
            Map<Submission, StudentProgram> programs,
            Assignment assignment,
            RunOptions options,
            ProgressListener progress) {
        ProgramPool pool = new ProgramPool();
        ProgressListener pulse = ownShare -> {
            pool.throwIfStopped();
            progress.report((double) pool.done.get() / programs.size());
        };
        programs.forEach((row, program) -> pool.results.put(
                row,
                CompletableFuture.supplyAsync(
                        () -> {
                            CheckedProgram result = runAndJudge(program, assignment, options, pulse);
                            pool.done.incrementAndGet();
                            pulse.report(1);
                            return result;
                        },
                        pool.threads)));
        Runtime.getRuntime().addShutdownHook(pool.onExit);
        return pool;
    }

    /** If Hanoi itself fails on one program, that row says so, and the rest of the class is still marked. */
    private static CheckedProgram runAndJudge(
            StudentProgram program, Assignment assignment, RunOptions options, ProgressListener progress) {
        try {
            Trace trace = ProgramRunner.run(program, assignment, options, progress);
            return ProgramChecker.check(program, trace, assignment);
        } catch (CancellationException | BadInputException e) {
            throw e;
        } catch (RuntimeException e) {
            return CheckedProgram.notRun(program, assignment, UnexpectedFailure.describe(e));
        }
    }

    /** Waits for the result of {@code row}, if that is a program. The pool then forgets it, since traces are large. */
    public Optional<CheckedProgram> take(Submission row) {
        return Optional.ofNullable(results.remove(row)).map(ProgramPool::await);
    }

    /** Waits for them all, and gives each result to {@code receiver} as soon as it is ready, on any thread. */
    public void takeAll(BiConsumer<Submission, CheckedProgram> receiver) {
        results.entrySet().stream()
                .map(entry -> entry.getValue().thenAccept(result -> receiver.accept(entry.getKey(), result)))
                .toList()
                .forEach(ProgramPool::await);
    }

    private static <T> T await(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private void throwIfStopped() {
        if (stopped) {
            throw new CancellationException();
        }
    }

    /** Waits while each run ends its process and removes its folder. */
    private void stop() {
        stopped = true;
        threads.shutdown();
        try {
            threads.awaitTermination(SECONDS_TO_STOP, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        stop();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException alreadyExiting) {
            // The hook is running, and ends by itself.
        }
    }
}
