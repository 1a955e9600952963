package hanoi.bench;

import java.awt.AWTException;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Times a launch by the screen itself, so that nothing in the program has to be changed or switched on. */
final class LaunchBenchmark {
    private static final Path APP = Path.of("target/app/hanoi/bin/hanoi");
    private static final int RUNS = 15;
    private static final int PATIENCE_SECONDS = 20;

    /** From the middle of the screen: the edge of the side panel, and a blank part of the listing in it. */
    private static final Point EDGE = new Point(630, 0);

    private static final Point LISTING = new Point(605, -215);

    private final Bench bench;
    private final Robot robot = new Robot();
    private final Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();

    LaunchBenchmark(Bench bench) throws AWTException {
        this.bench = bench;
    }

    void run() throws IOException, InterruptedException {
        ProcessBuilder jar = bench.process(Bench.JAVA, "-jar", bench.jar());
        memory("the jar's first launch", jar);
        memory("the jar", jar);

        Map<String, Bench.Timed> timed = new LinkedHashMap<>();
        ProcessBuilder bare = bench.process(Bench.JAVA, "-cp", bench.classPath(), BareWindow.class.getName());
        timed.put("bare JavaFX window", () -> launch(bare, false));
        add(timed, "jar", () -> jar);
        add(timed, "jar, first launch", () -> bench.process(Bench.JAVA, "-jar", bench.jar()));
        if (Files.exists(APP)) {
            ProcessBuilder app = bench.process(APP.toString());
            memory("the packaged app", app);
            add(timed, "app", () -> app);
        }
        Bench.compare(timed, RUNS);
    }

    private interface Launch {
        ProcessBuilder process() throws IOException;
    }

    private void add(Map<String, Bench.Timed> timed, String name, Launch launch) {
        timed.put(name, () -> launch(launch.process(), false));
        timed.put(name + ", whole", () -> launch(launch.process(), true));
    }

    /** Waits long enough for the jar to make its archive. */
    private static void memory(String name, ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.start();
        Thread.sleep(15_000);
        List<Long> each =
                family(process).map(member -> Bench.resident(member.pid())).toList();
        System.out.printf("%s, 3 disks: %s MB resident%n", name, each);
        family(process).toList().forEach(ProcessHandle::destroyForcibly);
    }

    /** @param whole whether to wait for the controls and the side panel too, which come a frame after the board */
    private long launch(ProcessBuilder builder, boolean whole) throws IOException, InterruptedException {
        await(EDGE, false);
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            await(EDGE, true);
            if (whole) {
                await(LISTING, false);
            }
            return System.nanoTime() - start;
        } finally {
            family(process).toList().forEach(ProcessHandle::destroyForcibly);
        }
    }

    private static Stream<ProcessHandle> family(Process process) {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants());
    }

    /** The bare window and the side panel are both light grey. The listing is white, as is a window not yet drawn. */
    private void await(Point at, boolean grey) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (isLightGrey(robot.getPixelColor(screen.width / 2 + at.x, screen.height / 2 + at.y)) != grey) {
            if (System.nanoTime() > deadline) {
                throw new IllegalStateException("the window was not drawn in the middle of an empty screen");
            }
            Thread.sleep(5);
        }
    }

    private static boolean isLightGrey(Color colour) {
        return colour.getRed() > 0xf0 && colour.getRed() < 0xfa;
    }
}
