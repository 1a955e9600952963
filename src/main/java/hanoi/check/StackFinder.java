package hanoi.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
    private final Set<String> headings;
    private final Memory<List<Stack>> memory = new Memory<>();

    StackFinder(StackStyle style, Tokeniser tokeniser) {
        this(style, tokeniser, "", Set.of());
    }

    private StackFinder(StackStyle style, Tokeniser tokeniser, String joint, Set<String> headings) {
        this.headings = headings;
        this.style = style;
        this.tokeniser = tokeniser;
        folded = new Folded(tokeniser.readsColours(), joint);
    }

    /** One that finds the same stacks, but is quicker if they have words between their disks as this line has. */
    StackFinder usedTo(Piece towers) {
        Matcher joint = JOINT.matcher(towers.text());
        return joint.find() ? new StackFinder(style, tokeniser, joint.group(1), headings) : this;
    }

    /** One that does not take a heading such as "Initial state:" for an empty peg, though a peg may have that name. */
    StackFinder withoutHeadingsOf(List<Piece> sample) {
        List<String> labels = sample.stream()
                .flatMap(piece -> labelOfOnly(in(piece)).stream())
                .toList();
        Set<String> others = new HashSet<>(labels);
        PegColumns.commonest(labels).forEach(others::remove);
        return others.isEmpty() ? this : new StackFinder(style, tokeniser, "", others);
    }

    private static Optional<String> labelOfOnly(List<Stack> stacks) {
        return stacks.size() == 1 ? stacks.get(0).label().map(Token::key) : Optional.empty();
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
            if (labelOfOnly(stacks).filter(headings::contains).isPresent()
                    && stacks.get(0).trays().isEmpty()) {
                stacks.clear();
            }
            memory.keep(folded.outline(), stacks);
        }
        return stacks;
    }

    /** The line that was last looked {@link #in}. */
    Folded folded() {
        return folded;
    }
}
