package hanoi.timeline;

import hanoi.model.Peg;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A call as students see it.
 *
 * @param name the function in the listing
 * @param sizes the call handles this many of the smallest sizes
 * @param pegs the source, the spares and the target, in that order; empty if the function takes no pegs
 */
public record CallSignature(String name, int sizes, List<Peg> pegs) {
    /** Whether the call carries one tower from {@link #source} to {@link #target}. */
    public boolean carries() {
        return !pegs.isEmpty();
    }

    public Peg source() {
        return pegs.get(0);
    }

    public Peg target() {
        return pegs.get(pegs.size() - 1);
    }

    /** As in {@code hanoi(3, A → C via B)} or {@code separate(3)}. */
    @Override
    public String toString() {
        if (!carries()) {
            return name + "(" + sizes + ")";
        }
        String spares =
                pegs.subList(1, pegs.size() - 1).stream().map(Peg::toString).collect(Collectors.joining(", "));
        return name + "(" + sizes + ", " + source() + " → " + target() + " via " + spares + ")";
    }
}
