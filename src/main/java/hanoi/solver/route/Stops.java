package hanoi.solver.route;

import hanoi.model.Peg;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the larger trays ask of the smaller ones. A tray moves only while all the smaller ones stand on the third peg,
 * which is a <em>stop</em> for them. Going from one stop to the next is a <em>hop</em>.
 *
 * <p>The moves AB AB AC give the stops C C B. That is: first C, last B, and one hop. The pegs in between are not kept,
 * because all hops are alike but for the pegs' names.
 *
 * @param first null if there is no stop at all, as then is {@code last}
 */
record Stops(@Nullable Peg first, @Nullable Peg last, int hops) {
    static final Stops NONE = new Stops(null, null, 0);

    static Stops at(Peg peg) {
        return new Stops(peg, peg, 0);
    }

    Stops then(Stops later) {
        if (last == null) {
            return later;
        }
        if (later.first == null) {
            return this;
        }
        int between = last.equals(later.first) ? 0 : 1;
        return new Stops(first, later.last, hops + between + later.hops);
    }

    /** A number that two sets of stops share only if they have the same first peg and the same last one. */
    int firstAndLastKey() {
        return first == null || last == null ? 9 : 3 * first.index() + last.index();
    }

    /** One list of pegs that fits, such as A B C A for three hops from A to A. Any other costs the same. */
    List<Peg> examplePegs() {
        if (first == null || last == null) {
            return List.of();
        }
        List<Peg> pegs = new ArrayList<>(List.of(first));
        for (int hop = 1; hop < hops; hop++) {
            List<Peg> free = new ArrayList<>(Peg.firstPegs(3));
            free.removeAll(List.of(pegs.get(hop - 1), last));
            pegs.add(free.get(0));
        }
        if (hops > 0) {
            pegs.add(last);
        }
        return pegs;
    }
}
