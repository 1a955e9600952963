package hanoi.check;

import hanoi.support.Message;
import java.util.List;
import java.util.Optional;

/**
 * What was made of a text, before any rule of the puzzle is applied.
 *
 * @param layout how the moves were written
 * @param orders the pegs' names from left to right. The transcript uses the first, and any others fit just as well.
 * @param otherLines how many lines held no move
 * @param stated the number of sizes, if the text shows or says it
 * @param damage where the reading had to stop
 * @param doubts notes on lines that were passed over
 * @param crashed whether one of them is a crash report
 */
record Reading(
        Transcript transcript,
        Message layout,
        List<List<String>> orders,
        int otherLines,
        Optional<StatedCount> stated,
        Optional<Damage> damage,
        List<Message> doubts,
        boolean crashed) {

    /** @param isLast whether no move follows, as when a program is stopped in the middle of a line */
    record Damage(int line, Message reason, boolean isLast) {}
}
