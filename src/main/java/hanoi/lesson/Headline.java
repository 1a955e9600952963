package hanoi.lesson;

import hanoi.model.Phrase;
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
public record Headline(Phrase heading, Phrase aside, Phrase detail, Optional<Remark> remark) {
    /** Headed "Move 3 of 7". */
    static Headline at(BigInteger move, Timeline timeline, Phrase detail, Optional<Remark> remark) {
        return new Headline(
                Phrase.of("caption.move", move), Phrase.of("caption.total", timeline.length()), detail, remark);
    }
}
