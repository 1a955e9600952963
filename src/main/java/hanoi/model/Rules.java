package hanoi.model;

import hanoi.support.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Decides which moves are legal: one tray at a time, never onto a smaller one, and only between linked pegs.
 *
 * <pre>{@code
 * // In this position, trays 2 and 1 are on A.
 * Rules.allLinked(3).legalMoves(position);                        // [AB, AC]
 * Rules.neighboursLinked(3).legalMoves(position);                  // [AB]
 * Rules.allLinked(3).violation(position, new Move(Peg.B, Peg.C)); // present, because B is empty
 * }</pre>
 *
 * @param links every pair of pegs that a tray may travel between, with one entry for each direction
 */
public record Rules(int pegs, List<Move> links) {
    /** A tray may go from any peg to any other. */
    public static Rules allLinked(int pegs) {
        return linking(pegs, move -> true);
    }

    /** A tray may go only to the next peg on either side. */
    public static Rules neighboursLinked(int pegs) {
        return linking(pegs, move -> Math.abs(move.from().index() - move.to().index()) == 1);
    }

    private static Rules linking(int pegs, Predicate<Move> allowed) {
        List<Peg> row = Peg.firstPegs(pegs);
        return new Rules(
                pegs,
                row.stream()
                        .flatMap(from ->
                                row.stream().filter(to -> !to.equals(from)).map(to -> new Move(from, to)))
                        .filter(allowed)
                        .toList());
    }

    /** Whether a tray may make {@code move}, but not the move back. */
    public boolean isOneWay(Move move) {
        return links.contains(move) && !links.contains(move.reversed());
    }

    public boolean linksAllPegs() {
        return links.size() == pegs * (pegs - 1);
    }

    /** Why {@code move} may not be made in {@code position}, or nothing if it may. */
    public Optional<RuleViolation> violation(Position position, Move move) {
        return violation(position.tower(move.from()), position.tower(move.to()), move);
    }

    /** Like {@link #violation(Position, Move)}, given only the towers on the move's two pegs. */
    public Optional<RuleViolation> violation(Tower source, Tower target, Move move) {
        if (source.isEmpty()) {
            return violated(RuleViolation.Kind.EMPTY_PEG, "refusal.empty", move.from());
        }
        if (move.from().equals(move.to())) {
            return violated(RuleViolation.Kind.SAME_PEG, "refusal.same", source.top(), move.to());
        }
        if (!linksAllPegs() && !links.contains(move)) {
            return isOneWay(move.reversed())
                    ? violated(RuleViolation.Kind.NOT_JOINED, "refusal.one-way", move.from(), pegsAfter(move.from()))
                    : violated(RuleViolation.Kind.NOT_JOINED, "refusal.apart", move.from(), move.to());
        }
        if (!target.isEmpty() && !source.top().fitsOn(target.top())) {
            return violated(RuleViolation.Kind.ONTO_SMALLER, "refusal.smaller", source.top(), target.top());
        }
        return Optional.empty();
    }

    private List<Peg> pegsAfter(Peg peg) {
        return links.stream()
                .filter(link -> link.from().equals(peg))
                .map(Move::to)
                .toList();
    }

    public List<Move> legalMoves(Position position) {
        return links.stream()
                .filter(move -> violation(position, move).isEmpty())
                .toList();
    }

    private static Optional<RuleViolation> violated(RuleViolation.Kind kind, String key, Object... values) {
        return Optional.of(new RuleViolation(kind, Message.of(key, values)));
    }
}
