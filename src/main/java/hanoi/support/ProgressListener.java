package hanoi.support;

/** How long work tells of its progress, and learns that it is no longer wanted. */
@FunctionalInterface
public interface ProgressListener {
    ProgressListener NONE = share -> {};

    /**
     * Reports that {@code share} of the work, from 0 to 1, is done.
     *
     * @throws java.util.concurrent.CancellationException if the work should stop
     */
    void report(double share);
}
