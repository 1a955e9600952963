package hanoi.check;

import hanoi.check.Token.Kind;
import java.util.List;
import java.util.Optional;

/** The number of sizes that a text shows or says, and the line where it does. */
record StatedCount(int sizes, int line) {
    /** The count in a line such as "Tower of Hanoi, 4 disks" or "n = 4". */
    static Optional<StatedCount> in(Line line) {
        List<Token> tokens = line.tokens();
        List<Integer> numbers = line.where(token -> token.kind() == Kind.NUMBER);
        if (numbers.size() != 1 || Cue.TALLY.isIn(tokens)) {
            return Optional.empty();
        }
        int at = numbers.get(0);
        boolean counted = (at > 0
                        && Cue.COUNT.marks(tokens.get(at - 1))
                        && (tokens.get(at).gap() & ~Token.COLON) == 0)
                || (at + 1 < tokens.size() && Cue.COUNT.marks(tokens.get(at + 1)) && line.gapAfter(at) == 0);
        return counted ? Optional.of(new StatedCount(tokens.get(at).number(), line.number())) : Optional.empty();
    }
}
