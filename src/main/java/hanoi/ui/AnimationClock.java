package hanoi.ui;

import hanoi.mode.Workspace;
import hanoi.ui.state.Updates;
import javafx.animation.AnimationTimer;

/**
 * Tells the window on every frame how much time has passed. It runs only while something is moving, because even an
 * idle timer uses the processor.
 */
final class AnimationClock extends AnimationTimer {
    private static final double NANOS_PER_SECOND = 1e9;

    private final Workspace workspace;
    private final Updates updates;
    private boolean running;
    private long lastNanos;

    AnimationClock(Workspace workspace, Updates updates) {
        this.workspace = workspace;
        this.updates = updates;
    }

    /** Starts the clock if something is moving, and stops it otherwise. */
    void startOrStop() {
        boolean wanted = workspace.isMoving();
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
        updates.tick(seconds);
    }
}
