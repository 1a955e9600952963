package hanoi.check.parse;

import hanoi.check.token.TokenLine;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the lines that may head an attempt: those that give a number of disks, or are worded like one before the first move. */
public final class Headings {
    /** A text with more than this has a trace of its calls, not headings. */
    private static final int MAX_KEPT = 10_000;

    private final Set<List<String>> openingWordings = new HashSet<>();
    private final BitSet headedMoves = new BitSet();
    private final Map<Integer, StatedCount> counts = new HashMap<>();
    private Optional<StatedCount> firstCount = Optional.empty();

    /** Takes a line that is no move, and tells whether it is surely a heading, whatever pegs it names. */
    boolean add(TokenLine line, int movesBefore) {
        Optional<StatedCount> count = StatedCount.in(line);
        if (count.isPresent() && counts.size() < MAX_KEPT) {
            counts.put(movesBefore, count.get());
        }
        if (movesBefore == 0) {
            openingWordings.add(line.wording());
            firstCount = firstCount.or(() -> count);
        }
        if (count.isPresent() || (!line.wording().isEmpty() && openingWordings.contains(line.wording()))) {
            headedMoves.set(movesBefore);
        }
        return movesBefore > 0 && count.isPresent() && firstCount.isPresent();
    }

    /** The first count before the moves. Any later ones may be those of the recursive calls. */
    Optional<StatedCount> firstCount() {
        return firstCount;
    }

    public boolean isAbove(int moveIndex) {
        return headedMoves.get(moveIndex);
    }

    public Optional<StatedCount> countAbove(int moveIndex) {
        return Optional.ofNullable(counts.get(moveIndex));
    }
}
