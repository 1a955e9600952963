package hanoi.check.format;

import hanoi.check.token.TokenLine;
import hanoi.support.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What was read from a text, before any rule of the puzzle is applied.
 *
 * @param layout how the moves were written, such as "disk, from, to"
 * @param pegOrders the pegs' names from left to right. The moves use the first order, but any others fit just as well.
 * @param otherLineCount how many lines held no move
 * @param warnings notes on lines that were passed over
 * @param crashed whether one of those lines is a crash report
 */
public record ParsedOutput(
        MoveLog moves,
        Message layout,
        List<List<String>> pegOrders,
        int otherLineCount,
        Optional<StatedCount> statedCount,
        Optional<Damage> damage,
        List<Message> warnings,
        boolean crashed,
        Doubts doubts) {

    /**
     * Reasons not to blame the student if the moves fail, since the fault may be in the reading.
     *
     * @param unexplained why the moves may be no moves at all
     * @param lineBefore a line that was passed over, but may hold the first move
     * @param lineAfter one that may hold the last
     * @param directionAssumed whether nothing says which of a move's pegs is the source
     */
    public record Doubts(
            Optional<Message> unexplained,
            Optional<Damage> lineBefore,
            Optional<Damage> lineAfter,
            boolean directionAssumed) {
        static final Doubts NONE = new Doubts(Optional.empty(), Optional.empty(), Optional.empty(), false);
    }

    /** The same after a crash, which the note describes. */
    ParsedOutput withCrash(Message note) {
        List<Message> notes = Stream.concat(
                        Stream.of(note),
                        warnings.stream().filter(other -> !other.key().equals("doubt.crash")))
                .toList();
        return new ParsedOutput(moves, layout, pegOrders, otherLineCount, statedCount, damage, notes, true, doubts);
    }

    /**
     * A line that should be a move but cannot be read, so that reading stopped there.
     *
     * @param isLast whether no move follows, as when a program is stopped in the middle of a line
     */
    public record Damage(int line, Message reason, boolean isLast) {
        static Damage at(TokenLine line, boolean isLast) {
            return new Damage(line.number(), Message.of("unread.line", line.number(), line.quote()), isLast);
        }
    }
}
