package hanoi.check;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the stacks that lines show in one {@link StackStyle}. */
final class StackFinder {
    /** What stands between four numbers in a row is within a stack, as there are only three of those. */
    private static final Pattern JOINT =
            Pattern.compile("\\d[byr]?+([\\p{L} ,'\"#_-]{2,20}+)(?:\\d++[byr]?+\\1){2}\\d");

    private final StackStyle style;
    private final Tokeniser tokeniser;
    private final Folded folded;
    private final Memory<List<Stack>> memory = new Memory<>();

    StackFinder(StackStyle style, Tokeniser tokeniser) {
        this(style, tokeniser, "");
    }

    private StackFinder(StackStyle style, Tokeniser tokeniser, String joint) {
        this.style = style;
        this.tokeniser = tokeniser;
        folded = new Folded(tokeniser.readsColours(), joint);
    }

    /** One that finds the same stacks, but is quicker if they have words between their disks as this line has. */
    StackFinder usedTo(Piece towers) {
        Matcher joint = JOINT.matcher(towers.text());
        return joint.find() ? new StackFinder(style, tokeniser, joint.group(1)) : this;
    }

    boolean findsDrawings() {
        return style == StackStyle.DRAWING;
    }

    /** As they are in the {@link #folded} text. */
    List<Stack> in(Piece piece) {
        if (piece.isOfLongLine()) {
            return List.of();
        }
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
