package hanoi.lesson;

import hanoi.model.Phrase;
import hanoi.model.Progress;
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

/** Long work that runs beside the lesson, with progress, and can be cancelled. Its result is used on the lesson's thread. */
public final class Errands {
    /** One of each kind runs at a time; a new one replaces the old. */
    public enum Kind {
        SOLUTION,
        GUIDE,
        TEXT,
        FOLDER,
        EXPORT;

        public Phrase title() {
            return Phrase.of("errand." + name().toLowerCase(Locale.ROOT));
        }
    }

    /** One piece of work under way. */
    public static final class Errand {
        private final Kind kind;
        private volatile double share;
        private volatile boolean cancelled;

        private Errand(Kind kind) {
            this.kind = kind;
        }

        public Kind kind() {
            return kind;
        }

        public double share() {
            return share;
        }
    }

    private static final double SMALLEST_NEWS = 0.02;

    private final Map<Kind, Errand> running = new EnumMap<>(Kind.class);
    private final List<Runnable> postponed = new ArrayList<>();
    private Executor away = Runnable::run;
    private Executor home = Runnable::run;

    /** Until this is called, work is done on the spot. {@code home} runs things on the lesson's thread. */
    public void runOn(Executor away, Executor home) {
        this.away = away;
        this.home = home;
        postponed.forEach(away::execute);
        postponed.clear();
    }

    /** From now on, work waits for {@link #runOn}. */
    public void postpone() {
        away = postponed::add;
    }

    public List<Errand> running() {
        return List.copyOf(running.values());
    }

    public void cancel(Kind kind) {
        Optional.ofNullable(running.remove(kind)).ifPresent(errand -> errand.cancelled = true);
    }

    /** Does {@code work}, and unless it is cancelled hands the result to {@code then}. A failure is thrown at home. */
    public <T> void start(Kind kind, Function<Progress, T> work, Consumer<T> then) {
        cancel(kind);
        Errand errand = new Errand(kind);
        running.put(kind, errand);
        away.execute(() -> {
            Runnable outcome = outcome(() -> work.apply(share -> report(errand, share)), then);
            home.execute(() -> {
                if (running.remove(kind, errand)) {
                    outcome.run();
                }
            });
        });
    }

    private static <T> Runnable outcome(Supplier<T> work, Consumer<T> then) {
        try {
            T result = work.get();
            return () -> then.accept(result);
        } catch (RuntimeException e) {
            return () -> {
                throw e;
            };
        }
    }

    private void report(Errand errand, double share) {
        if (errand.cancelled) {
            throw new CancellationException();
        }
        if (share - errand.share >= SMALLEST_NEWS) {
            errand.share = share;
            home.execute(() -> {});
        }
    }
}
