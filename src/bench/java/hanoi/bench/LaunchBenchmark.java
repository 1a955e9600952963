package hanoi.bench;

import java.awt.AWTException;
import java.awt.Point;
import java.awt.Robot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Times a launch by watching one pixel of the screen, so that the program needs no code for being measured. */
final class LaunchBenchmark {
    private static final Path APP = Path.of("target/app/hanoi/bin/hanoi");
    private static final int RUNS = 7;
    private static final int TIMEOUT_SECONDS = 20;

    /** On a screen of 1920×1080 this is a blank part of the bar of lessons. */
    private static final Point PIXEL = new Point(1240, 205);

    private final BenchmarkFolder folder;
    private final Robot robot = new Robot();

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
                throw new IllegalStateException("no window was drawn, or the screen was not empty and 1920×1080");
            }
            Thread.sleep(5);
        }
    }

    /** The bare window and the bar are both light grey. A window that is not yet drawn is white or black. */
    private boolean isDrawn() {
        int red = robot.getPixelColor(PIXEL.x, PIXEL.y).getRed();
        return red > 0xf0 && red < 0xfa;
    }
}
