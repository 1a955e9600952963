package hanoi.ui;

import javafx.animation.AnimationTimer;

/** Tells the player how much time has passed. It runs only while something moves: an idle timer is not free. */
final class AnimationClock extends AnimationTimer {
    private static final double NANOSECONDS = 1e9;

    private final WindowState state;
    private boolean running;
    private long last;

    AnimationClock(WindowState state) {
        this.state = state;
    }

    /** Starts or stops to suit the lesson. */
    void follow() {
        boolean wanted = state.workspace().isMoving();
        if (wanted != running) {
            running = wanted;
            last = System.nanoTime();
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
        double seconds = (now - last) / NANOSECONDS;
        last = now;
        state.tick(seconds);
    }
}
