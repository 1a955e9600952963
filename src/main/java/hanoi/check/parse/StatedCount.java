package hanoi.check.parse;

import hanoi.check.token.Keyword;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import hanoi.check.towers.TowerFormat;
import java.util.List;
import java.util.Optional;

/** The number of sizes that a text shows or says, and the line where it does. */
public record StatedCount(int sizes, int line) {
    static StatedCount shownBy(TowerFormat towers) {
        return new StatedCount(towers.sizes().size(), towers.firstSnapshot().line());
    }

    /** The count in a line such as "Tower of Hanoi, 4 disks" or "n = 4". */
    static Optional<StatedCount> in(TokenLine line) {
        List<Token> tokens = line.tokens();
        List<Integer> numbers = line.indicesOf(Token::isNumber);
        if (numbers.size() != 1 || Keyword.MOVE_COUNT.isIn(tokens)) {
            return Optional.empty();
        }
        int index = numbers.get(0);
        Token number = tokens.get(index);
        boolean wordBefore = index > 0
                && Keyword.DISK_COUNT.matches(tokens.get(index - 1))
                && (number.punctuation() & ~Token.COLON) == 0;
        boolean wordAfter = index + 1 < tokens.size()
                && Keyword.DISK_COUNT.matches(tokens.get(index + 1))
                && line.punctuationAfter(index) == 0;
        return wordBefore || wordAfter
                ? Optional.of(new StatedCount(number.number(), line.number()))
                : Optional.empty();
    }
}
