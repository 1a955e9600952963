package hanoi.solver.listing;

import static hanoi.solver.listing.Statements.A;
import static hanoi.solver.listing.Statements.B;
import static hanoi.solver.listing.Statements.C;
import static hanoi.solver.listing.Statements.DST;
import static hanoi.solver.listing.Statements.SRC;
import static hanoi.solver.listing.Statements.VIA;
import static hanoi.solver.listing.Statements.assign;
import static hanoi.solver.listing.Statements.call;
import static hanoi.solver.listing.Statements.comment;
import static hanoi.solver.listing.Statements.declare;
import static hanoi.solver.listing.Statements.move;
import static hanoi.solver.listing.Statements.repeatWhile;
import static hanoi.solver.listing.Statements.when;

import java.util.List;

/** The listings of the algorithms that carry a tower of one colour. */
public final class TowerListings {
    private TowerListings() {}

    public static Listing classic() {
        return new Listing(Routine.withPegs(
                "hanoi",
                when("test", "n == 1", comment("comment.base"), move("base", SRC, DST))
                        .orElse(
                                comment("comment.park", VIA),
                                call("first", "hanoi", "n - 1", SRC, DST, VIA),
                                comment("comment.largest"),
                                move("move", SRC, DST),
                                comment("comment.follow"),
                                call("second", "hanoi", "n - 1", VIA, SRC, DST))));
    }

    public static Listing adjacent() {
        return new Listing(Routine.withPegs(
                "adjacent",
                when(
                                "test",
                                "n == 1",
                                comment("comment.base-adjacent"),
                                move("base-in", SRC, VIA),
                                move("base-out", VIA, DST))
                        .orElse(
                                comment("comment.park", DST),
                                call("first", "adjacent", "n - 1", SRC, VIA, DST),
                                comment("comment.half-way"),
                                move("in", SRC, VIA),
                                comment("comment.clear", DST),
                                call("second", "adjacent", "n - 1", DST, VIA, SRC),
                                comment("comment.arrives"),
                                move("out", VIA, DST),
                                comment("comment.follow"),
                                call("third", "adjacent", "n - 1", SRC, VIA, DST))));
    }

    /** The loop ends when a disk beyond n is due. Counting to 2^n instead would overflow with many disks. */
    public static Listing iterative(int maxDisks) {
        return new Listing(
                lowestOne(),
                Routine.of(
                        "iterate",
                        new Statement.PegArray("name", List.of(A, B, C)),
                        comment("comment.all-start", A),
                        new Statement.Zeros("peg", "n + 1", maxDisks + 1),
                        declare("", Routine.Type.LONG_NUMBER, "m", "1"),
                        comment("comment.each-move"),
                        repeatWhile(
                                "loop",
                                "lowest(m) <= n",
                                comment("comment.which-disk"),
                                declare("disk", Routine.Type.NUMBER, "disk", "lowest(m)"),
                                declare("", Routine.Type.NUMBER, SRC, "peg[disk]"),
                                declare("", Routine.Type.NUMBER, "turn", "2 - (n - disk) % 2"),
                                comment("comment.same-way"),
                                declare("target", Routine.Type.NUMBER, DST, "(src + turn) % 3"),
                                comment("comment.remember"),
                                move("move", "name[src]", "name[dst]"),
                                assign("peg[disk]", DST),
                                assign("m", "m + 1"))));
    }

    private static Routine lowestOne() {
        return new Routine(
                Routine.Type.NUMBER,
                "lowest",
                List.of(new Routine.Parameter(Routine.Type.LONG_NUMBER, "m")),
                List.of(
                        comment("comment.lowest"),
                        declare("", Routine.Type.NUMBER, "place", "1"),
                        declare("", Routine.Type.LONG_NUMBER, "power", "2"),
                        repeatWhile("", "m % power == 0", assign("place", "place + 1"), assign("power", "power * 2")),
                        new Statement.Return("place")));
    }
}
