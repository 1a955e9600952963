package hanoi.solver;

import static hanoi.model.Peg.A;
import static hanoi.model.Peg.B;
import static hanoi.model.Peg.C;
import static hanoi.solver.Solver.TEXTBOOK;

import hanoi.model.Peg;
import hanoi.solver.Algorithm.Version;
import hanoi.solver.MutualRecurrences.Recurrence;
import hanoi.solver.algorithms.Adjacent;
import hanoi.solver.algorithms.AdjacentHalfway;
import hanoi.solver.algorithms.Classic;
import hanoi.solver.algorithms.ClassicToZero;
import hanoi.solver.algorithms.Cyclic;
import hanoi.solver.algorithms.FrameStewart;
import hanoi.solver.algorithms.Iterative;
import hanoi.solver.listing.TowerListings;
import hanoi.support.Message;
import java.util.List;

/** The algorithms that carry one tower from A. Each joins its calls, its listing and its count, for any target peg. */
final class TowerAlgorithms {
    static final Algorithm CLASSIC = new Algorithm(TEXTBOOK, Message.of("idea.textbook"), TowerAlgorithms::classic);
    static final Algorithm ITERATIVE =
            new Algorithm("iterative", Message.of("idea.iterative"), (target, base) -> iterative(target));
    static final Algorithm ADJACENT =
            new Algorithm(TEXTBOOK, Message.of("idea.textbook"), (target, base) -> adjacent(target));
    static final Algorithm CYCLIC =
            new Algorithm(TEXTBOOK, Message.of("idea.cyclic"), (target, base) -> cyclic(target));
    static final Algorithm FRAME_STEWART =
            new Algorithm(TEXTBOOK, Message.of("idea.split"), (target, base) -> frameStewart(target));

    private TowerAlgorithms() {}

    private static Version classic(Peg target, int base) {
        Peg spare = spares(3, target).get(0);
        return base == 0
                ? new Version(n -> new ClassicToZero(n, A, spare, target), TowerListings.classicToZero(), doubling(0))
                : new Version(n -> new Classic(n, A, spare, target), TowerListings.classic(), doubling(1));
    }

    private static Version iterative(Peg target) {
        Peg spare = spares(3, target).get(0);
        return new Version(
                n -> new Iterative(n, spare, target),
                TowerListings.iterative(Catalogue.MAX_SIZES, target),
                doubling(1));
    }

    private static MoveCountFormula doubling(int base) {
        return new MoveCountFormula("2·T(n − 1) + 1", base, "2^n − 1", 1, 2);
    }

    private static Version adjacent(Peg target) {
        return target.equals(B)
                ? new Version(
                        n -> new AdjacentHalfway(n, A, C, B),
                        TowerListings.adjacentHalfway(),
                        new MoveCountFormula("T(n − 1) + 3^(n−1)", 1, "(3^n − 1)/2", 1, 3))
                : new Version(
                        n -> new Adjacent(n, A, B, C),
                        TowerListings.adjacent(),
                        new MoveCountFormula("3·T(n − 1) + 2", 1, "3^n − 1", 1, 3));
    }

    private static Version cyclic(Peg target) {
        return new Version(
                n -> target.equals(B) ? new Cyclic.One(n, A, C, B) : new Cyclic.Two(n, A, B, C),
                TowerListings.cyclic(),
                new MutualRecurrences(List.of(
                        new Recurrence("one", B, "2·two(n − 1) + 1"),
                        new Recurrence("two", C, "2·two(n − 1) + one(n − 1) + 2"))));
    }

    private static Version frameStewart(Peg target) {
        List<Peg> spares = spares(4, target);
        return new Version(
                n -> new FrameStewart(n, A, spares.get(0), spares.get(1), target),
                TowerListings.frameStewart(),
                new BestSplit(FrameStewart::split));
    }

    private static List<Peg> spares(int pegs, Peg target) {
        return Peg.firstPegs(pegs).stream()
                .filter(peg -> !peg.equals(A) && !peg.equals(target))
                .toList();
    }
}
