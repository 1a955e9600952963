package hanoi.mode;

import hanoi.support.Message;
import java.util.Optional;

/** A few words announced above the towers. */
public record Remark(Tone tone, Message message) {
    /** Each has a sign as well as a colour. */
    public enum Tone {
        GOOD,
        BAD,
        ASKING
    }

    static Optional<Remark> of(Tone tone, String key, Object... values) {
        return Optional.of(new Remark(tone, Message.of(key, values)));
    }
}
