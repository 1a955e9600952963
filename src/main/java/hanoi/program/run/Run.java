package hanoi.program.run;

import hanoi.program.run.RecordedRun.Stop;
import hanoi.program.trace.StudentProgram;
import hanoi.support.ProgressListener;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One run's processes and folder. Closing it leaves neither behind, and Hanoi's own exit closes it too. */
final class Run implements AutoCloseable {
    private static final Duration TIME_TO_COMPILE = Duration.ofSeconds(60);
    private static final long MILLISECONDS_BETWEEN_LOOKS = 20;
    private static final int LOOKS_BETWEEN_COUNTS_OF_CHILDREN = 10;
    private static final long MILLISECONDS_TO_STOP = 1000;
    private static final Set<Run> OPEN = ConcurrentHashMap.newKeySet();
    private static volatile boolean isExiting;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            isExiting = true;
            OPEN.forEach(Run::close);
        }));
    }

    private final Limits limits;
    /** Remembered as they appear, because a process whose parent has ended can no longer be found. */
    private final Set<ProcessHandle> descendants = new HashSet<>();

    private @Nullable RunFolder folder;
    private @Nullable Process process;

    Run(Limits limits) {
        this.limits = limits;
    }

    RecordedRun record(
            Tracer tracer, StudentProgram program, String input, List<String> arguments, ProgressListener progress)
            throws IOException, InterruptedException {
        RunFolder files;
        Process started;
        synchronized (this) {
            OPEN.add(this);
            requireNotExiting();
            files = new RunFolder();
            folder = files;
            files.fill(program, input, arguments, tracer.files());
            started = tracer.process(files, limits).start();
            process = started;
        }
        Stop stop = watch(started, files, progress);
        synchronized (this) {
            requireNotExiting();
            endProcesses(started, files);
            return files.recording(stop, limits);
        }
    }

    private static void requireNotExiting() {
        if (isExiting) {
            throw new CancellationException();
        }
    }

    private Stop watch(Process started, RunFolder files, ProgressListener progress) throws InterruptedException {
        long since = System.nanoTime();
        boolean hasStarted = false;
        for (int looks = 1; ; looks++) {
            boolean hasEnded = started.waitFor(MILLISECONDS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
            if (files.outputBytes() > limits.outputBytes()) {
                return Stop.OUTPUT;
            }
            if (hasEnded) {
                return Stop.NONE;
            }
            if (!hasStarted && files.hasStarted()) {
                hasStarted = true;
                since = System.nanoTime();
            }
            double used =
                    (double) (System.nanoTime() - since) / (hasStarted ? limits.time() : TIME_TO_COMPILE).toNanos();
            if (used >= 1) {
                return Stop.TIME;
            }
            if (looks % LOOKS_BETWEEN_COUNTS_OF_CHILDREN == 0) {
                noteDescendants(started);
            }
            progress.report(hasStarted ? used : 0);
        }
    }

    private synchronized void noteDescendants(Process started) {
        if (started.isAlive()) {
            started.descendants().forEach(descendants::add);
        }
    }

    /** A program that has begun is first asked to stop, so that it can say which line it was at. */
    private void endProcesses(Process started, RunFolder files) {
        noteDescendants(started);
        if (started.isAlive() && files.hasStarted() && files.askToStop()) {
            awaitEnd(started);
            noteDescendants(started);
        }
        started.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        awaitEnd(started);
    }

    /** This waits even in a thread that has been interrupted. */
    private static void awaitEnd(Process started) {
        started.onExit()
                .completeOnTimeout(started, MILLISECONDS_TO_STOP, TimeUnit.MILLISECONDS)
                .join();
    }

    @Override
    public synchronized void close() {
        if (folder != null) {
            if (process != null) {
                endProcesses(process, folder);
            }
            folder.delete();
        }
        OPEN.remove(this);
    }
}
