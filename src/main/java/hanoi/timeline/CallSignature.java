package hanoi.timeline;

import hanoi.model.Peg;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The name and arguments of a call, as they are shown to students.
 *
 * @param name the function's name in the source listing
 * @param sizes how many sizes the call handles
 * @param pegs the source, the spares and the target, in that order; empty if the function takes no pegs
 * @param smallest the smallest size that it handles, which is 1 unless smaller trays are parked on a peg of their own
 * @param written the arguments, if no listing has this call, so that no notation applies
 */
public record CallSignature(String name, int sizes, List<Peg> pegs, int smallest, Optional<Written> written) {
    /**
     * The arguments of a call in a student's program, as the student would write them.
     *
     * @param arguments the value of each parameter, in order
     * @param pegParameters the names of those that are the {@code pegs}
     */
    public record Written(Map<String, String> arguments, List<String> pegParameters) {}

    public CallSignature(String name, int sizes, List<Peg> pegs, int smallest) {
        this(name, sizes, pegs, smallest, Optional.empty());
    }

    /** A call that handles the smallest sizes. */
    public CallSignature(String name, int sizes, List<Peg> pegs) {
        this(name, sizes, pegs, 1);
    }

    /** The sizes of the trays that the call moves. */
    public SizeRange range() {
        return new SizeRange(smallest, smallest + sizes - 1);
    }

    /** Whether the call takes pegs, and so moves one tower from {@link #source} to {@link #target}. */
    public boolean hasPegs() {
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
        if (!hasPegs()) {
            return name + "(" + sizes + ")";
        }
        String spares =
                pegs.subList(1, pegs.size() - 1).stream().map(Peg::toString).collect(Collectors.joining(", "));
        return name + "(" + sizes + ", " + source() + " → " + target() + " via " + spares + ")";
    }
}
