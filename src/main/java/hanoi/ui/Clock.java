package hanoi.ui;

import javafx.animation.AnimationTimer;

/** Tells the player how much time has passed. It runs only while something moves: an idle timer is not free. */
final class Clock extends AnimationTimer {
    private static final double NANOSECONDS = 1e9;

    private final Desk desk;
    private boolean running;
    private long last;

    Clock(Desk desk) {
        this.desk = desk;
    }

    /** Starts or stops to suit the lesson. */
    void follow() {
        boolean wanted = desk.lesson().isMoving();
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
        desk.tick(seconds);
    }
}
