package hanoi.check.submission;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Hands out names, and numbers any that has been handed out before: {@code a.txt}, {@code a.txt (2)}. */
public final class UniqueNames {
    private final UnaryOperator<String> appearance;
    private final Map<String, Integer> uses = new HashMap<>();

    /** Two names count as the same if {@code appearance} makes them equal. */
    public UniqueNames(UnaryOperator<String> appearance) {
        this.appearance = appearance;
    }

    public String next(String name) {
        int use = uses.merge(appearance.apply(Normalizer.normalize(name, Normalizer.Form.NFC)), 1, Integer::sum);
        return use == 1 ? name : next(name + " (" + use + ")");
    }

    /** The name with its control characters replaced, since a terminal could treat them as commands. */
    public static String printable(String name) {
        return name.replaceAll("[\\p{Cc}\\p{Cf}\\uFFFD]", "?");
    }
}
