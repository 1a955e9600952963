package hanoi.bench;

import hanoi.check.Assignment;
import hanoi.mode.Bookmark;
import hanoi.mode.ModeId;
import hanoi.mode.PanelId;
import hanoi.mode.StartupOptions;
import hanoi.mode.Workspace;
import hanoi.mode.checking.ProgramSource;
import hanoi.program.run.RunOptions;
import hanoi.solver.Catalogue;
import hanoi.solver.Setup;
import hanoi.support.BackgroundTasks;
import hanoi.ui.WindowLauncher;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.stage.Window;

/** Measures the frame rate or the memory of the real window, at 1920×1080 with the Plan panel open. */
public final class WindowBenchmark {
    private static final double TOP_SPEED = Double.MAX_VALUE;

    private final Bookmark start =
            Bookmark.of(Setup.of(Catalogue.named("classic"), 3)).withPanel(PanelId.PLAN);
    private final Workspace workspace = new Workspace(start, new BackgroundTasks());

    public static void main(String[] args) throws Exception {
        WindowBenchmark benchmark = new WindowBenchmark();
        benchmark.open();
        if (args[0].equals("memory")) {
            benchmark.memory();
        } else {
            benchmark.frames();
        }
        System.exit(0);
    }

    private void open() throws InterruptedException {
        new Thread(() -> WindowLauncher.open(new StartupOptions(
                        start,
                        workspace,
                        false,
                        Optional.of(false),
                        Optional.of("en"),
                        Optional.empty(),
                        OptionalInt.empty())))
                .start();
        Thread.sleep(6000);
        onFxThread(() -> {
            Window window = Window.getWindows().get(0);
            window.setX(0);
            window.setY(0);
            window.setWidth(1920);
            window.setHeight(1080);
        });
        Thread.sleep(2000);
    }

    private void frames() throws InterruptedException {
        // A warm-up, so that Java's compiler has optimised the drawing before it is measured.
        play("three-colour", 4, 10);
        Thread.sleep(8000);
        for (double speed : List.of(1.0, 10.0)) {
            play("classic", 8, speed);
            measure("8 disks, " + speed + " moves/s", 8, () -> {});
            play("three-colour", 64, speed);
            measure("192 disks, " + speed + " moves/s", 8, () -> {});
        }
        for (int sizes : List.of(4, 64)) {
            play("three-colour", sizes, 1);
            onFxThread(() -> {
                workspace.enter(ModeId.COMPARE);
                ((Button) scene().lookup("#play")).fire();
            });
            measure(3 * sizes + " disks, Compare", 8, () -> {});
            onFxThread(() -> workspace.enter(ModeId.WATCH));
        }
        onFxThread(() -> {
            ProgramSource source = ProgramSource.of(ProgramBenchmark.PYTHON, Optional.empty());
            workspace.open(start.withPanel(PanelId.CODE)
                    .withProgram(
                            source.toRunWith(new RunOptions(Optional.empty(), "8", Optional.empty())),
                            Assignment.OPEN));
        });
        Thread.sleep(4000);
        onFxThread(() -> {
            if (workspace.programMode().shown().isEmpty()) {
                throw new IllegalStateException("the program has not run");
            }
            workspace.player().setSpeed(10);
            ((Button) scene().lookup("#play")).fire();
        });
        measure("a program, 8 disks, 10 moves/s", 8, () -> {});
        onFxThread(() -> workspace.open(start));
        Random random = new Random(1883);
        play("three-colour", 64, TOP_SPEED);
        measure("192 disks, top speed", 3, () -> {});
        measure("192 disks, scrubbing", 3, () -> {
            workspace.player().seek(new BigInteger(67, random));
            ((Button) scene().lookup("#forward")).fire();
        });
        // The compiler goes on working for a while after the last frame.
        Thread.sleep(10_000);
        Duration before = processorTime();
        Thread.sleep(10_000);
        System.out.printf(
                "paused: %.1f%% of a core%n", processorTime().minus(before).toMillis() / 100.0);
    }

    /** Plays while it keeps changing the puzzle, its size, the speed, the panel and the mode. A leak shows as growth. */
    private void memory() throws IOException, InterruptedException {
        printMemory("opened");
        Random random = new Random(1883);
        for (int change = 1; change <= 300; change++) {
            onFxThread(() -> {
                ((ToggleButton) scene().lookup("#panel-"
                                + List.of("plan", "tree", "moves", "count").get(random.nextInt(4))))
                        .fire();
                workspace.enter(random.nextBoolean() ? ModeId.WATCH : ModeId.PREDICT);
            });
            play(
                    Catalogue.types().get(random.nextInt(4)).name(),
                    List.of(3, 8, 64).get(random.nextInt(3)),
                    List.of(1, 10, 1000).get(random.nextInt(3)));
            Thread.sleep(100);
            if (change % 100 == 0) {
                printMemory("after " + change + " changes");
            }
        }
    }

    /** Starts part of the way in, where all three pegs are in use. At top speed it needs the whole solution. */
    private void play(String puzzle, int sizes, double speed) {
        onFxThread(() -> {
            workspace.choose(Setup.of(Catalogue.named(puzzle), sizes));
            BigInteger partWay = workspace
                    .player()
                    .timeline()
                    .length()
                    .multiply(BigInteger.TWO)
                    .divide(BigInteger.valueOf(7));
            workspace.player().seek(speed == TOP_SPEED ? BigInteger.ZERO : partWay);
            workspace.player().setSpeed(speed);
            ((Button) scene().lookup("#play")).fire();
        });
    }

    /** A pulse waits for the frame before it to be painted, so the time between pulses is the time between frames. */
    private void measure(String name, int seconds, Runnable eachFrame) throws InterruptedException {
        Thread.sleep(500);
        List<Long> times = new ArrayList<>();
        AnimationTimer timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                times.add(System.nanoTime());
                eachFrame.run();
            }
        };
        onFxThread(timer::start);
        Thread.sleep(seconds * 1000L);
        onFxThread(timer::stop);
        double[] gaps = IntStream.range(1, times.size())
                .mapToDouble(i -> (times.get(i) - times.get(i - 1)) / 1e6)
                .sorted()
                .toArray();
        System.out.printf(
                "%-28s %5.1f frames/s; %5.1f%% within 20 ms; 99th percentile %.1f ms%n",
                name,
                1000 / Arrays.stream(gaps).average().orElseThrow(),
                100.0 * Arrays.stream(gaps).filter(gap -> gap <= 20).count() / gaps.length,
                gaps[(int) (gaps.length * 0.99)]);
    }

    private static Scene scene() {
        return Window.getWindows().get(0).getScene();
    }

    private static void onFxThread(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    /** Resident memory is what the system sees. It comes from Linux's {@code /proc}, in kilobytes. */
    private static void printMemory(String when) throws IOException {
        long resident = Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmRSS"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
        System.gc();
        long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        System.out.printf("%-28s %d MB resident; %d MB of heap in use%n", when, resident / 1024, heap / 1024 / 1024);
    }
}
