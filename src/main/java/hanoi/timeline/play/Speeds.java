package hanoi.timeline.play;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The playback speeds that a user can choose from, in steps a second. */
public final class Speeds {
    public static final double NORMAL = 1;

    private static final List<Double> BASIC_SPEEDS = List.of(0.25, 0.5, NORMAL, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0, 100.0);
    private static final int MAX_EXTRA_SPEEDS = 8;
    private static final double MINUTE = 60;

    private Speeds() {}

    /** From a quarter of a step a second up to the speed at which all {@code steps} pass in a minute. */
    public static List<Double> forLength(BigInteger steps) {
        List<Double> speeds = new ArrayList<>(BASIC_SPEEDS);
        double fastest = steps.doubleValue() / MINUTE;
        double fastestBasic = speeds.get(speeds.size() - 1);
        if (fastest > fastestBasic) {
            double factor = Math.pow(10, Math.ceil(Math.log10(fastest / fastestBasic) / MAX_EXTRA_SPEEDS));
            for (double speed = fastestBasic * factor; speed < fastest; speed *= factor) {
                speeds.add(speed);
            }
            speeds.add(fastest);
        }
        return List.copyOf(speeds);
    }
}
