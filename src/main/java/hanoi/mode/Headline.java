package hanoi.mode;

import hanoi.support.Message;
import hanoi.timeline.Timeline;
import java.math.BigInteger;
import java.util.Optional;

/**
 * What the board says at the top.
 *
 * @param heading where things stand
 * @param aside the rest of that line, apart so that long numbers can take a line each
 * @param detail what is happening, or what to do
 */
public record Headline(Message heading, Message aside, Message detail, Optional<Remark> remark) {
    /** Headed "Move 3 of 7". */
    static Headline at(BigInteger move, Timeline timeline, Message detail, Optional<Remark> remark) {
        return new Headline(
                Message.of("caption.move", move), Message.of("caption.total", timeline.length()), detail, remark);
    }
}
