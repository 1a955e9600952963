package hanoi.check;

import java.util.ArrayList;
import java.util.List;

/** Finds the stacks that lines show in one {@link StackStyle}. */
final class StackFinder {
    private final StackStyle style;
    private final Tokeniser tokeniser;
    private final Folded folded;
    private final Memory<List<Stack>> memory = new Memory<>();

    StackFinder(StackStyle style, Tokeniser tokeniser) {
        this.style = style;
        this.tokeniser = tokeniser;
        folded = new Folded(tokeniser.readsColours());
    }

    boolean findsDrawings() {
        return style == StackStyle.DRAWING;
    }

    /** As they are in the {@link #folded} text. */
    List<Stack> in(Piece piece) {
        // In a drawing, numbers side by side are on different pegs.
        if (findsDrawings()) {
            folded.lay(piece);
        } else {
            folded.fold(piece);
        }
        List<Stack> stacks = memory.recall(folded.outline());
        if (stacks == null) {
            stacks = new ArrayList<>(
                    style.in(tokeniser.line(new Piece(piece.number(), folded.text(piece.text()), false))));
            memory.keep(folded.outline(), stacks);
        }
        return stacks;
    }

    /** The line that was last looked {@link #in}. */
    Folded folded() {
        return folded;
    }
}
