package hanoi.ui;

import javafx.animation.AnimationTimer;

/**
 * Tells the window on every frame how much time has passed. It runs only while something is moving, because even an
 * idle timer uses the processor.
 */
final class AnimationClock extends AnimationTimer {
    private static final double NANOS_PER_SECOND = 1e9;

    private final WindowState state;
    private boolean running;
    private long lastNanos;

    AnimationClock(WindowState state) {
        this.state = state;
    }

    /** Starts the clock if something is moving, and stops it otherwise. */
    void startOrStop() {
        boolean wanted = state.workspace().isMoving();
        if (wanted != running) {
            running = wanted;
            lastNanos = System.nanoTime();
            if (wanted) {
                start();
            } else {
                stop();
            }
        }
    }

    @Override
    public void handle(long pulse) {
        long now = System.nanoTime();
        double seconds = (now - lastNanos) / NANOS_PER_SECOND;
        lastNanos = now;
        state.tick(seconds);
    }
}
