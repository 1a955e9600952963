package hanoi.mode;

import hanoi.support.Message;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Optional;

/**
 * The text at the top of the board, not yet put into a language.
 *
 * @param heading the start of the first line, such as "Move 3"
 * @param aside the rest of that line, such as "of 7"; separate so that very long numbers can have a line each
 * @param detail the second line: what is happening, or what the user should do
 */
public record Headline(Message heading, Message aside, Message detail, Optional<Remark> remark) {
    /** A headline whose first line reads like "Move 3 of 7". */
    static Headline at(BigInteger move, Timeline timeline, Message detail, Optional<Remark> remark) {
        return new Headline(
                Message.of("caption.move", move), Message.of("caption.total", timeline.length()), detail, remark);
    }
}
