package hanoi.check;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What lines of each {@link Outline} were found to mean. When it is full it starts afresh. */
final class Memory<T> {
    /** Longer lines seldom come again. */
    static final int LONGEST = 200;

    private static final int MAX_LETTERS = 400_000;

    private final Map<Outline, T> meanings = new HashMap<>();
    private int letters;

    @Nullable
    T recall(Outline outline) {
        return meanings.get(outline);
    }

    void keep(Outline outline, T meaning) {
        if (letters > MAX_LETTERS) {
            meanings.clear();
            letters = 0;
        }
        if (outline.length() <= LONGEST) {
            meanings.put(outline.copy(), meaning);
            letters += outline.length();
        }
    }
}
