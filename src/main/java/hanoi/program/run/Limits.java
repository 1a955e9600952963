package hanoi.program.run;

import java.time.Duration;

/**
 * What a run may use. These guard against accidents, and are no sandbox.
 *
 * @param time counted from when the program starts, after any compiling
 * @param depth how many calls may be open at once
 * @param pythonLines how many lines are traced before the program goes on untraced
 * @param javaLines the same for Java, which is slower to trace
 */
record Limits(Duration time, int depth, int memoryMegabytes, int outputMegabytes, int pythonLines, int javaLines) {
    static final Limits USUAL = new Limits(Duration.ofSeconds(20), 200, 256, 32, 20_000, 6_000);

    /** Tracing ends after half of the time, so that it is never the reason why a program is too slow. */
    Duration tracedTime() {
        return time.dividedBy(2);
    }

    /** When a program ends itself, in case Hanoi is no longer there to stop it. */
    Duration lastMoment() {
        return time.plusSeconds(5);
    }

    int outputBytes() {
        return outputMegabytes * 1_000_000;
    }
}
