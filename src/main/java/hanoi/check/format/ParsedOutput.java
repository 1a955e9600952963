package hanoi.check.format;

import hanoi.support.Message;
import java.util.List;
import java.util.Optional;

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
        boolean crashed) {

    /**
     * A line that should be a move but cannot be read, so that reading stopped there.
     *
     * @param isLast whether no move follows, as when a program is stopped in the middle of a line
     */
    public record Damage(int line, Message reason, boolean isLast) {}
}
