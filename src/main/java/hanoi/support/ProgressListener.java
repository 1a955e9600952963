package hanoi.support;

/** Receives the progress of a long task, and can cancel the task by throwing. */
@FunctionalInterface
public interface ProgressListener {
    ProgressListener NONE = fraction -> {};

    /**
     * Reports that {@code fraction} of the work, from 0 to 1, is done.
     *
     * @throws java.util.concurrent.CancellationException if the work should stop
     */
    void report(double fraction);

    /** The listener for part {@code index}, counting from 0, of work that has {@code parts} equal parts. */
    default ProgressListener part(int index, int parts) {
        return fraction -> report((index + fraction) / parts);
    }
}
