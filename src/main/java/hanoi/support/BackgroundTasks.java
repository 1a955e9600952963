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
    /** One of each kind runs at a time; a new one replaces the old. */
    public enum Kind {
        SOLUTION,
        GUIDE,
        TEXT,
        FOLDER,
        EXPORT;

        public Message title() {
            return Message.of("errand." + name().toLowerCase(Locale.ROOT));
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

    /** Until this is called, work is done at once on the caller's thread, which suits commands and tests. */
    public void runOn(Executor worker, Executor ui) {
        this.workerThread = worker;
        this.uiThread = ui;
        postponed.forEach(worker::execute);
        postponed.clear();
    }

    /** From now on, work waits for {@link #runOn}. */
    public void postpone() {
        workerThread = postponed::add;
    }

    public List<RunningTask> running() {
        return List.copyOf(running.values());
    }

    public void cancel(Kind kind) {
        Optional.ofNullable(running.remove(kind)).ifPresent(task -> task.cancelled = true);
    }

    /**
     * Does {@code work}, and unless it is cancelled hands the result to {@code then}. If it fails, a {@link
     * BadInputException} or an {@link UnexpectedFailure} is thrown on the window's thread instead.
     */
    public <T> void start(Kind kind, Function<ProgressListener, T> work, Consumer<T> then) {
        cancel(kind);
        RunningTask task = new RunningTask(kind);
        running.put(kind, task);
        workerThread.execute(() -> {
            Runnable outcome = outcome(() -> work.apply(share -> report(task, share)), then);
            uiThread.execute(() -> {
                if (running.remove(kind, task)) {
                    outcome.run();
                }
            });
        });
    }

    private static <T> Runnable outcome(Supplier<T> work, Consumer<T> then) {
        try {
            T result = work.get();
            return () -> then.accept(result);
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

    private void report(RunningTask task, double share) {
        if (task.cancelled) {
            throw new CancellationException();
        }
        if (share - task.progress >= MIN_REPORTED_PROGRESS) {
            task.progress = share;
            // An empty update, so that the window shows the new progress.
            uiThread.execute(() -> {});
        }
    }
}
