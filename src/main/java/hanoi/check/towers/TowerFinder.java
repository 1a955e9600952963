package hanoi.check.towers;

import hanoi.check.token.PegOrder;
import hanoi.check.token.Token;
import hanoi.check.token.TokenLine;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the towers of one style in a line.
 *
 * @param headings labels that name no peg. "Initial state:" looks like an empty peg called "initial".
 */
record TowerFinder(TowerStyle style, int pegs, Set<String> headings) {
    /** Of the labels that have a line to themselves, takes the commonest for pegs and the rest for headings. */
    static TowerFinder learn(TowerStyle style, List<TokenLine> sample, PegOrder order) {
        TowerFinder finder = new TowerFinder(style, order.pegs(), Set.of());
        List<String> labels = sample.stream()
                .flatMap(line -> onlyLabel(finder.towersIn(line)).stream())
                .toList();
        Set<String> headings = new HashSet<>(labels);
        order.commonest(labels).forEach(headings::remove);
        return new TowerFinder(style, order.pegs(), headings);
    }

    List<PrintedTower> towersIn(TokenLine line) {
        List<PrintedTower> towers = line.source().isVeryLong() ? List.of() : style.towersIn(line, pegs);
        boolean isHeading = onlyLabel(towers).filter(headings::contains).isPresent()
                && towers.get(0).trays().isEmpty();
        return isHeading ? List.of() : towers;
    }

    private static Optional<String> onlyLabel(List<PrintedTower> towers) {
        return towers.size() == 1 ? towers.get(0).label().map(Token::key) : Optional.empty();
    }
}
