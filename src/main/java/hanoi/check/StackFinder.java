package hanoi.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the stacks that lines show in one {@link StackStyle}. */
final class StackFinder {
    private static final int MOST_KEPT = 20_000;
    private static final int LONGEST_KEPT = 200;

    private final StackStyle style;
    private final Tokeniser tokeniser;
    private final Map<String, List<Stack>> seen = new HashMap<>();

    StackFinder(StackStyle style, Tokeniser tokeniser) {
        this.style = style;
        this.tokeniser = tokeniser;
    }

    boolean findsDrawings() {
        return style == StackStyle.DRAWING;
    }

    /** Safe on any thread. */
    Folded fold(Lines.Piece piece) {
        // In a drawing, numbers side by side are on different pegs.
        return findsDrawings() ? Folded.flat(piece) : Folded.of(piece, tokeniser.readsColours());
    }

    /** As they are in the folded text. */
    List<Stack> in(Folded line) {
        List<Stack> stacks = seen.get(line.outline());
        if (stacks == null) {
            stacks = style.in(tokeniser.line(new Lines.Piece(line.piece().number(), line.text(), false)));
            if (seen.size() == MOST_KEPT) {
                seen.clear();
            }
            if (line.outline().length() <= LONGEST_KEPT) {
                seen.put(line.outline(), stacks);
            }
        }
        return stacks;
    }
}
