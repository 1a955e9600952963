package hanoi.solver.listing;

import static hanoi.solver.listing.Statements.A;
import static hanoi.solver.listing.Statements.B;
import static hanoi.solver.listing.Statements.C;
import static hanoi.solver.listing.Statements.DST;
import static hanoi.solver.listing.Statements.SRC;
import static hanoi.solver.listing.Statements.VIA;
import static hanoi.solver.listing.Statements.call;
import static hanoi.solver.listing.Statements.comment;
import static hanoi.solver.listing.Statements.done;
import static hanoi.solver.listing.Statements.forEachSize;
import static hanoi.solver.listing.Statements.move;
import static hanoi.solver.listing.Statements.moveSeveral;
import static hanoi.solver.listing.Statements.when;

/** The listings of the algorithms that separate colours. Each step of the plan has its comment. */
public final class ColourListings {
    private ColourListings() {}

    public static Listing twoColourTextbook() {
        return new Listing(
                pileRoutine(2),
                Routine.of(
                        "separate",
                        comment("comment.each-size"),
                        forEachSize(
                                "loop",
                                "n",
                                comment("comment.uncover-pair"),
                                pile("uncover", "i - 1", A, B, C),
                                comment("comment.yellow-below"),
                                moveSeveral("pair", 2, A, B),
                                comment("comment.clear", C),
                                pile("clear", "i - 1", C, B, A),
                                comment("comment.blue-home"),
                                move("settle", B, C)),
                        comment("comment.last-yellow"),
                        move("last-yellow", A, B),
                        comment("comment.last-blue"),
                        move("last-blue", A, C)));
    }

    public static Listing twoColourShortest() {
        return new Listing(
                pileRoutine(2),
                Routine.of(
                        "separate",
                        when(
                                "test-one",
                                "n == 1",
                                comment("comment.yellow-home"),
                                move("last-yellow", A, B),
                                comment("comment.blue-home"),
                                move("last-blue", A, C),
                                done()),
                        when(
                                "test-two",
                                "n == 2",
                                comment("comment.small-pair-aside"),
                                moveSeveral("two-1", 2, A, C),
                                comment("comment.large-yellow"),
                                move("two-2", A, B),
                                comment("comment.small-blue-aside"),
                                move("two-3", C, A),
                                comment("comment.small-yellow"),
                                move("two-4", C, B),
                                comment("comment.small-blue-aside"),
                                move("two-5", A, B),
                                comment("comment.large-blue"),
                                move("two-6", A, C),
                                comment("comment.small-blue"),
                                move("two-7", B, C),
                                done()),
                        comment("comment.uncover-large"),
                        pile("uncover", "n - 1", A, B, C),
                        comment("comment.large-yellow"),
                        move("large-yellow", A, B),
                        comment("comment.uncover-next"),
                        pile("uncover-next", "n - 2", C, A, B),
                        comment("comment.onto-blue"),
                        moveSeveral("turn-back", 2, C, A),
                        comment("comment.clear", B),
                        pile("clear-b", "n - 2", B, A, C),
                        comment("comment.frees-blue"),
                        moveSeveral("turn-again", 2, A, B),
                        comment("comment.clear", C),
                        pile("clear-c", "n - 2", C, A, B),
                        comment("comment.large-blue"),
                        move("large-blue", A, C),
                        comment("comment.uncover-next-blue"),
                        pile("uncover-blue", "n - 2", B, C, A),
                        comment("comment.next-blue"),
                        move("next-blue", B, C),
                        comment("comment.two-smaller"),
                        call("rest", "separate", "n - 2")));
    }

    public static Listing threeColourTextbook() {
        return new Listing(
                pileRoutine(3),
                Routine.of(
                        "separate",
                        when(
                                "test",
                                "n == 1",
                                comment("comment.off-blue"),
                                moveSeveral("one-1", 2, A, B),
                                comment("comment.blue-home"),
                                move("one-2", A, C),
                                comment("comment.yellow-aside"),
                                move("one-3", B, C),
                                comment("comment.red-home"),
                                move("one-4", B, A),
                                comment("comment.yellow-home"),
                                move("one-5", C, B),
                                done()),
                        comment("comment.uncover-three"),
                        pile("uncover-three", "n - 1", A, B, C),
                        comment("comment.blue-on-top"),
                        moveSeveral("turn", 3, A, B),
                        comment("comment.clear", C),
                        pile("clear-c", "n - 1", C, B, A),
                        comment("comment.blue-below"),
                        moveSeveral("turn-back", 3, B, C),
                        comment("comment.clear", A),
                        pile("clear-a", "n - 1", A, C, B),
                        comment("comment.red-below"),
                        moveSeveral("red-home", 2, C, A),
                        comment("comment.clear", B),
                        pile("clear-b", "n - 1", B, A, C),
                        comment("comment.yellow-home"),
                        move("yellow-home", A, B),
                        comment("comment.deal", C),
                        deal(),
                        comment("comment.last-two"),
                        moveSeveral("last-two", 2, C, A),
                        comment("comment.last-yellow"),
                        move("last-yellow", A, B)));
    }

    public static Listing threeColourShortest() {
        return new Listing(
                pileRoutine(3),
                Routine.of(
                        "separate",
                        when(
                                "test",
                                "n == 1",
                                comment("comment.red-aside"),
                                move("one-1", A, C),
                                comment("comment.yellow-home"),
                                move("one-2", A, B),
                                comment("comment.red-aside"),
                                move("one-3", C, B),
                                comment("comment.blue-home"),
                                move("one-4", A, C),
                                comment("comment.red-home"),
                                move("one-5", B, A),
                                done()),
                        comment("comment.uncover-three"),
                        pile("uncover-three", "n - 1", A, C, B),
                        comment("comment.off-blue"),
                        moveSeveral("turn", 2, A, C),
                        comment("comment.clear", B),
                        pile("clear-b", "n - 1", B, C, A),
                        comment("comment.yellow-under-red"),
                        moveSeveral("turn-back", 2, C, B),
                        comment("comment.uncover-blue"),
                        pile("uncover-blue", "n - 1", A, C, B),
                        comment("comment.blue-straight"),
                        move("blue-home", A, C),
                        comment("comment.uncover-red"),
                        pile("uncover-red", "n - 1", B, A, C),
                        comment("comment.red-home"),
                        move("red-home", B, A),
                        comment("comment.deal", C),
                        deal(),
                        comment("comment.last-red"),
                        move("last-red", C, A),
                        comment("comment.last-yellow"),
                        move("last-yellow", C, B)));
    }

    /** The loop that both three-colour algorithms end with. */
    private static Statement deal() {
        return forEachSize(
                "loop",
                "n - 1",
                comment("comment.uncover-two"),
                pile("uncover", "i - 1", C, A, B),
                comment("comment.red-below"),
                moveSeveral("pair", 2, C, A),
                comment("comment.clear", B),
                pile("clear", "i - 1", B, A, C),
                comment("comment.yellow-home"),
                move("settle", A, B));
    }

    private static Routine pileRoutine(int colours) {
        return Routine.withPegs(
                "pile",
                when("test-first", "n > 1", comment("comment.park", VIA), pile("first", "n - 1", SRC, DST, VIA)),
                comment("comment.turn-over"),
                moveSeveral("move", colours, SRC, DST),
                when("test-second", "n > 1", comment("comment.follow"), pile("second", "n - 1", VIA, SRC, DST)));
    }

    private static Statement pile(String tag, String sizes, String from, String via, String to) {
        return call(tag, "pile", sizes, from, via, to);
    }
}
