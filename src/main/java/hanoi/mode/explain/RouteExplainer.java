package hanoi.mode.explain;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Tower;
import hanoi.model.Tray;
import hanoi.support.Message;
import hanoi.timeline.Moment;
import hanoi.timeline.Timeline;
import hanoi.timeline.TrayMove;
import java.math.BigInteger;
import java.util.List;

/** Explains the first move of a shortest route, by the larger trays that it makes way for. */
record RouteExplainer(Timeline route, Puzzle puzzle) {
    /** The route must have a move. */
    Message firstMove() {
        Moment first = route.at(BigInteger.ONE);
        Tray tray = trayMoveOf(first).tray();
        int largest = largestMisplacedSize();
        if (tray.size() == largest) {
            return Message.of(
                    isHome(first) ? "why.home" : "why.aside",
                    tray,
                    trayMoveOf(first).move().to());
        }
        if (puzzle.rules().pegs() > 3) {
            // With a second spare peg there is no one place where the smaller trays must go.
            TrayMove awaited = trayMoveOf(firstMoveOf(largest));
            return Message.of(
                    "why.room",
                    awaited.tray(),
                    awaited.move().from(),
                    awaited.move().to());
        }
        Message purpose = makingWayFor(firstMoveOf(largest));
        if (tray.size() > 1) {
            Message smaller = Narrator.trays(tray.size() - 1, puzzle);
            Peg to = trayMoveOf(first).move().to();
            return Message.of("why.both", purpose, Message.of("why.clear", smaller, tray, to, tray.size() - 1));
        }
        // The smallest size never makes more than a few moves in a row.
        Moment next = first;
        while (trayMoveOf(next).tray().size() == 1) {
            next = route.at(next.moves().add(BigInteger.ONE));
        }
        return trayMoveOf(next).tray().size() == largest
                ? purpose
                : Message.of("why.both", purpose, makingWayFor(next));
    }

    private Message makingWayFor(Moment moment) {
        Tray tray = trayMoveOf(moment).tray();
        Move move = trayMoveOf(moment).move();
        return Message.of(
                isHome(moment) ? "why.first" : "why.first.for-now",
                tray,
                move.to(),
                Narrator.trays(tray.size() - 1, puzzle),
                move.thirdPeg(),
                tray.size() - 1);
    }

    private int largestMisplacedSize() {
        int size = puzzle.sizes();
        while (liesAsAtStart(size, puzzle.goal())) {
            size--;
        }
        return size;
    }

    /** On a shortest route the largest misplaced size never lies the same way twice, so a binary search will do. */
    private Moment firstMoveOf(int largest) {
        BigInteger before = BigInteger.ZERO;
        BigInteger after = route.length();
        while (after.subtract(before).compareTo(BigInteger.ONE) > 0) {
            BigInteger middle = before.add(after).divide(BigInteger.TWO);
            if (liesAsAtStart(largest, route.at(middle).position())) {
                before = middle;
            } else {
                after = middle;
            }
        }
        return route.at(after);
    }

    private boolean liesAsAtStart(int size, Position position) {
        Position start = route.at(BigInteger.ZERO).position();
        return start.pegs().stream()
                .allMatch(peg -> traysOf(size, start.tower(peg)).equals(traysOf(size, position.tower(peg))));
    }

    private static List<Tray> traysOf(int size, Tower tower) {
        return tower.trays().stream().filter(tray -> tray.size() == size).toList();
    }

    /** Whether the tray that has just moved will not move again. */
    private boolean isHome(Moment moment) {
        return route.traysAtHome(moment).contains(trayMoveOf(moment).tray());
    }

    private static TrayMove trayMoveOf(Moment moment) {
        return moment.trayMove().orElseThrow();
    }
}
