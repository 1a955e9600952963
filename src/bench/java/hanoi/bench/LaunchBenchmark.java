package hanoi.bench;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Times a launch by watching one pixel of the screen, so that the program needs no code for being measured. */
final class LaunchBenchmark {
    private static final Path APP = Path.of("target/app/hanoi/bin/hanoi");
    private static final int RUNS = 7;
    private static final int TIMEOUT_SECONDS = 20;

    /** The pixel is this far right of the screen's middle. That is in the margin of the side panel. */
    private static final int PIXEL_OFFSET = 630;

    private final BenchmarkFolder folder;
    private final Robot robot = new Robot();
    private final Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();

    LaunchBenchmark(BenchmarkFolder folder) throws AWTException {
        this.folder = folder;
    }

    void run() throws IOException, InterruptedException {
        Timings timings = new Timings()
                .add(
                        "bare JavaFX window",
                        () -> launch(BenchmarkFolder.JAVA, "-cp", folder.classPath(), BareWindow.class.getName()))
                .add("jar", () -> launch(BenchmarkFolder.JAVA, "-jar", folder.jar()));
        if (Files.exists(APP)) {
            timings.add("packaged app", () -> launch(APP.toString()));
        }
        timings.measure(RUNS);
    }

    private long launch(String... command) throws IOException, InterruptedException {
        ProcessBuilder builder = folder.process(command);
        waitUntilDrawnIs(false);
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            waitUntilDrawnIs(true);
            return System.nanoTime() - start;
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private void waitUntilDrawnIs(boolean drawn) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(TIMEOUT_SECONDS);
        while (isDrawn() != drawn) {
            if (System.nanoTime() > deadline) {
                throw new IllegalStateException("the window was not drawn in the middle of an empty screen");
            }
            Thread.sleep(5);
        }
    }

    /** The bare window and the side panel are both light grey. A window that is not yet drawn is white or black. */
    private boolean isDrawn() {
        int red = robot.getPixelColor(screen.width / 2 + PIXEL_OFFSET, screen.height / 2)
                .getRed();
        return red > 0xf0 && red < 0xfa;
    }
}
