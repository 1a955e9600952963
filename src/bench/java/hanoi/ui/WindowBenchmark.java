package hanoi.ui;

import hanoi.bench.Bench;
import hanoi.mode.ModeId;
import hanoi.mode.StartupOptions;
import hanoi.mode.Workspace;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.stage.Window;

/** Drives the real window at 1920×1080 with the Code panel open. */
public final class WindowBenchmark {
    private static final int SOAK_MINUTES = 20;

    private final Workspace workspace = new Workspace(Setup.of(Catalogue.named("classic"), 3));

    public static void main(String[] args) throws Exception {
        WindowBenchmark benchmark = new WindowBenchmark();
        benchmark.open();
        if (args[0].equals("soak")) {
            benchmark.soak();
        } else {
            benchmark.frames();
        }
        System.exit(0);
    }

    private void open() throws InterruptedException {
        new Thread(() -> new WindowLauncher()
                        .open(new StartupOptions(
                                workspace, false, Optional.of(false), Optional.of("en"), Optional.of("code"))))
                .start();
        Thread.sleep(6000);
        System.out.printf("opened, 3 disks: %d MB resident%n", resident());
        act(() -> {
            Window window = Window.getWindows().get(0);
            window.setX(0);
            window.setY(0);
            window.setWidth(1920);
            window.setHeight(1080);
        });
        Thread.sleep(2000);
    }

    private void frames() throws InterruptedException {
        Region dot = new Region();
        dot.setStyle("-fx-background-color: gray; -fx-padding: 4;");
        act(() -> ((Pane) scene().getRoot()).getChildren().add(dot));
        act(dot::autosize);
        measure("baseline: one moving dot", 8, () -> dot.setTranslateX((dot.getTranslateX() + 1) % 100));
        act(() -> ((Pane) scene().getRoot()).getChildren().remove(dot));
        // Lets the compiler reach the code that the figures are about.
        play("three-colour", 4, 10);
        Thread.sleep(8000);
        for (double speed : List.of(1.0, 10.0)) {
            play("classic", 8, speed);
            measure("8 disks, " + speed + " moves/s", 8, () -> {});
            play("three-colour", 64, speed);
            measure("192 disks, " + speed + " moves/s", 8, () -> {});
        }
        Random random = new Random(1883);
        for (PuzzleType type :
                Catalogue.types().stream().filter(each -> each.maxSizes() >= 64).toList()) {
            play(type.name(), 64, Double.MAX_VALUE);
            measure(type.name() + ", top speed", 3, () -> {});
            measure(
                    type.name() + ", scrubbing",
                    3,
                    () -> ((Slider) scene().lookup("#scrubber")).setValue(random.nextDouble()));
        }
        // The compiler goes on working for a while after the last frame.
        Thread.sleep(10_000);
        Duration before = processorTime();
        Thread.sleep(10_000);
        System.out.printf(
                "paused: %.1f%% of a core; 192 disks: %d MB resident%n",
                processorTime().minus(before).toMillis() / 100.0, resident());
    }

    /** Plays all the time, and every five seconds changes the puzzle, its size, the speed, the panel and the mode. */
    private void soak() throws InterruptedException {
        Random random = new Random(1883);
        for (int round = 1; round <= SOAK_MINUTES * 12; round++) {
            act(() -> {
                ((ToggleButton) scene().lookup("#panel-"
                                + List.of("code", "tree", "moves", "count").get(random.nextInt(4))))
                        .fire();
                workspace.enter(random.nextBoolean() ? ModeId.WATCH : ModeId.PREDICT);
            });
            play(
                    Catalogue.types().get(random.nextInt(4)).name(),
                    List.of(3, 8, 64).get(random.nextInt(3)),
                    List.of(1, 10, 1000).get(random.nextInt(3)));
            Thread.sleep(5000);
            if (round % 12 == 0) {
                System.out.printf("minute %d: %d MB resident%n", round / 12, resident());
            }
        }
    }

    /** From part of the way in, where all three pegs are in use. */
    private void play(String puzzle, int sizes, double speed) {
        act(() -> {
            workspace.choose(Setup.of(Catalogue.named(puzzle), sizes));
            workspace
                    .player()
                    .seek(
                            speed > 1e6
                                    ? BigInteger.ZERO
                                    : workspace
                                            .watchMode()
                                            .player()
                                            .timeline()
                                            .length()
                                            .multiply(BigInteger.TWO)
                                            .divide(BigInteger.valueOf(7)));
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
        act(timer::start);
        Thread.sleep(seconds * 1000L);
        act(timer::stop);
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

    private static void act(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static long resident() {
        return Bench.resident(ProcessHandle.current().pid());
    }
}
