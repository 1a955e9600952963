package hanoi.model;

import hanoi.support.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One tray at a time, never onto a smaller one, and only along one of the {@code links} between the pegs. */
public record Rules(int pegs, List<Move> links) {
    /** A tray may go from any peg to any other. */
    public static Rules free(int pegs) {
        return linking(pegs, move -> true);
    }

    /** A tray may go only to the next peg on either side. */
    public static Rules neighbours(int pegs) {
        return linking(pegs, move -> Math.abs(move.from().index() - move.to().index()) == 1);
    }

    private static Rules linking(int pegs, Predicate<Move> allowed) {
        List<Peg> row = Peg.row(pegs);
        return new Rules(
                pegs,
                row.stream()
                        .flatMap(from ->
                                row.stream().filter(to -> !to.equals(from)).map(to -> new Move(from, to)))
                        .filter(allowed)
                        .toList());
    }

    public boolean joinsAllPegs() {
        return links.size() == pegs * (pegs - 1);
    }

    /** Why {@code move} may not be made in {@code position}, or nothing if it may. */
    public Optional<RuleViolation> violation(Position position, Move move) {
        return violation(position.tower(move.from()), position.tower(move.to()), move);
    }

    /** The same, given only the two towers that the move concerns. */
    public Optional<RuleViolation> violation(Tower source, Tower target, Move move) {
        if (source.isEmpty()) {
            return refuse(RuleViolation.Kind.EMPTY_PEG, "refusal.empty", move.from());
        }
        if (move.from().index() == move.to().index()) {
            return refuse(RuleViolation.Kind.SAME_PEG, "refusal.same", source.top(), move.to());
        }
        if (!joinsAllPegs() && !links.contains(move)) {
            return refuse(RuleViolation.Kind.NOT_JOINED, "refusal.apart", move.from(), move.to());
        }
        if (!target.isEmpty() && !source.top().fitsOn(target.top())) {
            return refuse(RuleViolation.Kind.ONTO_SMALLER, "refusal.smaller", source.top(), target.top());
        }
        return Optional.empty();
    }

    public List<Move> legalMoves(Position position) {
        return links.stream()
                .filter(move -> violation(position, move).isEmpty())
                .toList();
    }

    private static Optional<RuleViolation> refuse(RuleViolation.Kind kind, String key, Object... values) {
        return Optional.of(new RuleViolation(kind, Message.of(key, values)));
    }
}
