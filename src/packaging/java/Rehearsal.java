import hanoi.Hanoi;
import java.time.Duration;
import java.time.Instant;
import javafx.stage.Window;

/** Opens the window and leaves once it has been drawn, so that Java can list the classes that a start needs. */
final class Rehearsal {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final Duration FIRST_FRAMES = Duration.ofSeconds(3);

    public static void main(String[] args) throws InterruptedException {
        new Thread(() -> Hanoi.main(args)).start();
        Instant deadline = Instant.now().plus(PATIENCE);
        do {
            Thread.sleep(FIRST_FRAMES.toMillis());
        } while (Window.getWindows().isEmpty() && Instant.now().isBefore(deadline));
        Thread.sleep(FIRST_FRAMES.toMillis());
        System.exit(Window.getWindows().isEmpty() ? 1 : 0);
    }
}
