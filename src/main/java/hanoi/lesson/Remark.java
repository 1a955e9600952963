package hanoi.lesson;

import hanoi.model.Phrase;
import java.util.Optional;

/** A few words announced above the towers. */
public record Remark(Tone tone, Phrase phrase) {
    /** Each has a sign as well as a colour. */
    public enum Tone {
        GOOD,
        BAD,
        ASKING
    }

    static Optional<Remark> of(Tone tone, String key, Object... values) {
        return Optional.of(new Remark(tone, Phrase.of(key, values)));
    }
}
