package hanoi.mode.explain;

import hanoi.support.Message;
import java.util.Optional;

/** A short message shown in a banner above the towers, such as "Solved". */
public record Remark(Tone tone, Message message) {
    /** The kind of remark. Each kind is drawn with its own symbol as well as its own colour. */
    public enum Tone {
        GOOD,
        BAD,
        ASKING
    }

    public static Optional<Remark> of(Tone tone, String key, Object... values) {
        return Optional.of(new Remark(tone, Message.of(key, values)));
    }
}
