package hanoi.ui.screens;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/**
 * Asks the desktop for one change at a time, with a pause after each. On macOS a change of full screen returns only when
 * its animation has ended, and keys and timers go on meanwhile. So a pause starts only when its step has returned.
 */
final class DesktopSteps {
    /** The desktop moves a window some time after it is asked to, and does not say when it has finished. */
    static final Duration TIME_TO_BE_PLACED = Duration.millis(400);

    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final PauseTransition pause = new PauseTransition(TIME_TO_BE_PLACED);
    private boolean inStep;

    DesktopSteps() {
        pause.setOnFinished(event -> takeNext());
    }

    /** These replace any steps that are still waiting. The first is taken at once, unless one is under way. */
    void start(Runnable... steps) {
        cancel();
        waiting.addAll(List.of(steps));
        takeNext();
    }

    void cancel() {
        pause.stop();
        waiting.clear();
    }

    boolean isBusy() {
        return inStep || !waiting.isEmpty();
    }

    private void takeNext() {
        if (inStep || waiting.isEmpty()) {
            return;
        }
        inStep = true;
        try {
            waiting.remove().run();
        } finally {
            inStep = false;
        }
        if (!waiting.isEmpty()) {
            pause.playFromStart();
        }
    }
}
