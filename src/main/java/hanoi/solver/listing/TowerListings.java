package hanoi.solver.listing;

import static hanoi.solver.listing.Statements.A;
import static hanoi.solver.listing.Statements.B;
import static hanoi.solver.listing.Statements.C;
import static hanoi.solver.listing.Statements.DST;
import static hanoi.solver.listing.Statements.SRC;
import static hanoi.solver.listing.Statements.VIA;
import static hanoi.solver.listing.Statements.VIA2;
import static hanoi.solver.listing.Statements.assign;
import static hanoi.solver.listing.Statements.call;
import static hanoi.solver.listing.Statements.comment;
import static hanoi.solver.listing.Statements.declare;
import static hanoi.solver.listing.Statements.done;
import static hanoi.solver.listing.Statements.move;
import static hanoi.solver.listing.Statements.repeatWhile;
import static hanoi.solver.listing.Statements.when;

import hanoi.model.Peg;
import java.util.List;

/** The listings of the algorithms that carry a tower of one colour. */
public final class TowerListings {
    private TowerListings() {}

    public static Listing classic() {
        return new Listing(hanoi());
    }

    private static Routine hanoi() {
        return oneHop("hanoi", "hanoi", "hanoi");
    }

    /** A function whose largest disk moves once. It calls {@code park} before that move, and {@code follow} after it. */
    private static Routine oneHop(String name, String park, String follow) {
        return Routine.withPegs(
                name,
                when("test", "n == 1", comment("comment.base"), move("base", SRC, DST))
                        .orElse(
                                comment("comment.park", VIA),
                                call("first", park, "n - 1", SRC, DST, VIA),
                                comment("comment.largest"),
                                move("move", SRC, DST),
                                comment("comment.follow"),
                                call("second", follow, "n - 1", VIA, SRC, DST)));
    }

    public static Listing classicToZero() {
        return new Listing(Routine.withPegs(
                "hanoi",
                when("test-zero", "n == 0", comment("comment.base-zero"), done("return")),
                comment("comment.park", VIA),
                call("first", "hanoi", "n - 1", SRC, DST, VIA),
                comment("comment.largest"),
                move("move", SRC, DST),
                comment("comment.follow"),
                call("second", "hanoi", "n - 1", VIA, SRC, DST)));
    }

    public static Listing adjacent() {
        return new Listing(twoHops("adjacent", "adjacent"));
    }

    public static Listing adjacentHalfway() {
        return new Listing(twoHops("adjacent", "adjacent"), oneHop("halfway", "adjacent", "halfway"));
    }

    public static Listing cyclic() {
        return new Listing(oneHop("one", "two", "two"), twoHops("two", "one"));
    }

    public static Listing frameStewart() {
        return new Listing(
                split(),
                hanoi(),
                Routine.withFourPegs(
                        "four",
                        when("test", "n == 1", comment("comment.base"), move("base", SRC, DST))
                                .orElse(
                                        declare("split", Routine.Type.NUMBER, "k", "split(n)"),
                                        comment("comment.park-k", VIA),
                                        call("first", "four", "k", SRC, VIA2, DST, VIA),
                                        comment("comment.three-pegs"),
                                        call("larger", "hanoi", "n - k", SRC, VIA2, DST),
                                        comment("comment.follow"),
                                        call("second", "four", "k", VIA, SRC, VIA2, DST))));
    }

    private static Routine split() {
        return new Routine(
                Routine.Type.NUMBER,
                "split",
                List.of(new Routine.Parameter(Routine.Type.NUMBER, "n")),
                List.of(
                        comment("comment.split"),
                        declare("", Routine.Type.NUMBER, "m", "1"),
                        repeatWhile("", "(m + 1) * (m + 2) <= 2 * n", assign("m", "m + 1")),
                        new Statement.Return("n - m")));
    }

    /** A function whose largest disk stops on the spare peg. It calls {@code back} between that disk's two moves. */
    private static Routine twoHops(String name, String back) {
        return Routine.withPegs(
                name,
                when(
                                "test",
                                "n == 1",
                                comment("comment.base-adjacent"),
                                move("base-in", SRC, VIA),
                                move("base-out", VIA, DST))
                        .orElse(
                                comment("comment.park", DST),
                                call("first", name, "n - 1", SRC, VIA, DST),
                                comment("comment.half-way"),
                                move("in", SRC, VIA),
                                comment("comment.clear", DST),
                                call("second", back, "n - 1", DST, VIA, SRC),
                                comment("comment.arrives"),
                                move("out", VIA, DST),
                                comment("comment.follow"),
                                call("third", name, "n - 1", SRC, VIA, DST)));
    }

    /** The loop ends when a disk beyond n is due. Counting to 2^n instead would overflow with many disks. */
    public static Listing iterative(int maxDisks, Peg target) {
        String turn = target.equals(Peg.B) ? "1 + (n - disk) % 2" : "2 - (n - disk) % 2";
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
                                declare("", Routine.Type.NUMBER, "turn", turn),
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
