package hanoi.timeline.play;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The speeds on offer, in steps a second. */
public final class Speeds {
    public static final double NORMAL = 1;

    private static final List<Double> WATCHABLE = List.of(0.25, 0.5, NORMAL, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0, 100.0);
    private static final int MAX_FAST_NOTCHES = 8;
    private static final double MINUTE = 60;

    private Speeds() {}

    /** From a quarter of a step a second up to the speed at which all {@code steps} pass in a minute. */
    public static List<Double> forLength(BigInteger steps) {
        List<Double> speeds = new ArrayList<>(WATCHABLE);
        double top = steps.doubleValue() / MINUTE;
        double slow = speeds.get(speeds.size() - 1);
        if (top > slow) {
            double factor = Math.pow(10, Math.ceil(Math.log10(top / slow) / MAX_FAST_NOTCHES));
            for (double speed = slow * factor; speed < top; speed *= factor) {
                speeds.add(speed);
            }
            speeds.add(top);
        }
        return List.copyOf(speeds);
    }
}
