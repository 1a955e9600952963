package hanoi.check.parse;

import hanoi.check.token.TokenLine;
import hanoi.model.Move;
import hanoi.support.Message;
import java.util.List;
import java.util.Optional;

/**
 * What was read from a text, before any rule of the puzzle is applied.
 *
 * @param layout how the moves were written, such as "disk, from, to"
 * @param pegOrders the pegs' names from left to right. The moves use the first order, but any others fit just as well.
 * @param otherLineCount how many lines held no move
 */
public record ParsedOutput(
        MoveLog moves,
        Message layout,
        List<List<String>> pegOrders,
        int otherLineCount,
        Optional<StatedCount> statedCount,
        Optional<Damage> damage,
        Optional<Crash> crash,
        Doubts doubts) {

    /**
     * Signs that the text may have been misread.
     *
     * @param unexplained why the moves may be no moves at all
     * @param lineBefore a line that was passed over, but may hold the first move
     * @param gluedMove a move at the end of a line that was passed over before the first move
     * @param lineAfter a line that may hold the last move
     * @param passedOver a note on the first line that names two pegs and was taken for a remark
     * @param directionAssumed whether nothing says which of a move's pegs is the source
     */
    public record Doubts(
            Optional<Message> unexplained,
            Optional<Damage> lineBefore,
            Optional<GluedMove> gluedMove,
            Optional<Damage> lineAfter,
            Optional<Message> passedOver,
            boolean directionAssumed) {
        static final Doubts NONE = new Doubts(
                Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), false);
    }

    /** The end of a line such as "Disks: A -> C", which is either a banner, or a prompt and the first move. */
    public record GluedMove(Move move, Message reason) {}

    /** A line that reports a crash. An overflow is a crash of a recursion that never stopped. */
    public record Crash(int line, String quote, boolean isOverflow) {}

    /**
     * A line that should be a move but cannot be read.
     *
     * @param isLast whether no move follows, as when a program is stopped in the middle of a line
     */
    public record Damage(int line, Message reason, boolean isLast) {
        static Damage at(TokenLine line, boolean isLast) {
            return new Damage(line.number(), Message.of("unread.line", line.number(), line.quote()), isLast);
        }
    }
}
