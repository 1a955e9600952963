package hanoi.check.format;

import hanoi.check.token.Token;
import java.util.List;

/**
 * What a text calls the pegs.
 *
 * @param keys the names' {@link Token#key keys}, from left to right
 * @param orders the names as the text spells them: first in that same order, then in any other that fits
 */
public record PegLabels(List<String> keys, List<List<String>> orders) {
    /** For a token among other words. There the case must match, or every "a" would be a peg. */
    public boolean isPeg(Token token) {
        return orders.get(0).contains(token.text());
    }
}
