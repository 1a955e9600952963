package hanoi.mode.explain;

import hanoi.support.Message;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import java.util.Optional;

/**
 * What the board says at the top, from the largest text to the smallest.
 *
 * @param idea what is happening, or what to do
 * @param detail the reason for it
 * @param counter where things stand, such as "Move 3 of 7"
 */
public record Headline(Message idea, Message detail, Message counter, Optional<Remark> remark) {
    /** "Move 3 of 7", and the move itself if the last line made one. */
    public static Message counter(Moment moment, Timeline timeline) {
        Message count = Message.of("caption.count", moment.moves(), timeline.length());
        return moment.trayMove()
                .map(made -> Message.of("caption.joined", count, Narrator.of(made)))
                .orElse(count);
    }
}
