package hanoi.support;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs long work on another thread, with progress and a way to cancel it. Its result is used on the window's thread. */
public final class BackgroundTasks {
    /** What a task is for. Only one task of each kind runs at a time, so starting another cancels the old one. */
    public enum Kind {
        TEXT,
        FOLDER,
        PROGRAM,
        MARKING,
        EXPORT;

        public Message title() {
            return Message.of("progress." + name().toLowerCase(Locale.ROOT));
        }
    }

    /** One piece of work under way. */
    public static final class RunningTask {
        private final Kind kind;
        private volatile double progress;
        private volatile boolean cancelled;

        private RunningTask(Kind kind) {
            this.kind = kind;
        }

        public Kind kind() {
            return kind;
        }

        public double progress() {
            return progress;
        }
    }

    private static final double MIN_REPORTED_PROGRESS = 0.02;

    private final Map<Kind, RunningTask> running = new EnumMap<>(Kind.class);
    private final List<Runnable> postponed = new ArrayList<>();
    private Executor workerThread = Runnable::run;
    private Executor uiThread = Runnable::run;

    /**
     * Sets where work runs and where its results are delivered. Until this is called, work runs immediately on the
     * caller's thread, which suits commands and tests.
     */
    public void runOn(Executor worker, Executor ui) {
        this.workerThread = worker;
        this.uiThread = ui;
        postponed.forEach(worker::execute);
        postponed.clear();
    }

    /** Queues any work that is started from here on, until {@link #runOn} is called. */
    public void postpone() {
        workerThread = postponed::add;
    }

    public List<RunningTask> running() {
        return List.copyOf(running.values());
    }

    public boolean isRunning(Kind kind) {
        return running.containsKey(kind);
    }

    public void cancel(Kind kind) {
        Optional.ofNullable(running.remove(kind)).ifPresent(task -> task.cancelled = true);
    }

    /**
     * Runs {@code work} and, unless it is cancelled, passes the result to {@code onSuccess} on the window's thread. If
     * the work fails, a {@link BadInputException} or an {@link UnexpectedFailure} is thrown on that thread instead.
     */
    public <T> void start(Kind kind, Function<ProgressListener, T> work, Consumer<T> onSuccess) {
        cancel(kind);
        RunningTask task = new RunningTask(kind);
        running.put(kind, task);
        workerThread.execute(() -> {
            Runnable outcome = outcome(() -> work.apply(fraction -> report(task, fraction)), onSuccess);
            uiThread.execute(() -> {
                if (running.remove(kind, task)) {
                    outcome.run();
                }
            });
        });
    }

    private static <T> Runnable outcome(Supplier<T> work, Consumer<T> onSuccess) {
        try {
            T result = work.get();
            return () -> onSuccess.accept(result);
        } catch (BadInputException e) {
            return () -> {
                throw e;
            };
        } catch (RuntimeException | Error e) {
            return () -> {
                throw new UnexpectedFailure(e);
            };
        }
    }

    private void report(RunningTask task, double fraction) {
        if (task.cancelled) {
            throw new CancellationException();
        }
        if (fraction - task.progress >= MIN_REPORTED_PROGRESS) {
            task.progress = fraction;
            // An empty update, so that the window shows the new progress.
            uiThread.execute(() -> {});
        }
    }
}
