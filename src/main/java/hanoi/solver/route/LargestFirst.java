package hanoi.solver.route;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Rules;
import hanoi.support.Message;
import hanoi.timeline.Timeline;
import java.util.Arrays;

/**
 * Shortest routes for one colour on three pegs, made by placing the largest misplaced tray first. Before a tray can
 * move, all the smaller ones are gathered on the third peg. Once they form a tower, gathering them again is a single
 * {@link TowerHop}.
 *
 * <p>On freely joined pegs it may be shorter to move the largest misplaced tray twice, so both ways are tried. On
 * adjacent or one-way pegs it has only one way to go, since coming back to a peg never helps.
 */
record LargestFirst(Puzzle puzzle) implements RouteFinder {
    @Override
    public Timeline routeFrom(Position start) {
        Timeline direct = new Builder(start).finish();
        if (!puzzle.rules().linksAllPegs() || start.equals(puzzle.goal())) {
            return direct;
        }
        Builder roundabout = new Builder(start);
        roundabout.sidestep();
        Timeline other = roundabout.finish();
        return other.length().compareTo(direct.length()) < 0 ? other : direct;
    }

    @Override
    public Message explanation() {
        return Message.of("method.largest-first");
    }

    /** The peg of each tray, indexed by its size. */
    private Peg[] pegsIn(Position position) {
        Peg[] pegs = new Peg[puzzle.sizes() + 1];
        for (Peg peg : position.pegs()) {
            position.tower(peg).trays().forEach(tray -> pegs[tray.size()] = peg);
        }
        return pegs;
    }

    private final class Builder {
        private final Rules rules = puzzle.rules();
        private final RouteCall route = new RouteCall(puzzle.sizes());
        private final Peg[] goalOf = pegsIn(puzzle.goal());
        private final Position start;
        private final Peg[] pegOf;

        Builder(Position start) {
            this.start = start;
            pegOf = pegsIn(start);
        }

        /** Moves the largest misplaced tray to the peg that is neither its own nor its goal. */
        void sidestep() {
            int size = puzzle.sizes();
            while (pegOf[size].equals(goalOf[size])) {
                size--;
            }
            place(size, new Move(pegOf[size], goalOf[size]).thirdPeg());
        }

        Timeline finish() {
            for (int size = puzzle.sizes(); size >= 1; size--) {
                place(size, goalOf[size]);
            }
            return route.playedFrom(start);
        }

        /** Takes one tray to {@code peg}, by way of the third peg if it may not go straight there. */
        private void place(int size, Peg peg) {
            while (!pegOf[size].equals(peg)) {
                Move direct = new Move(pegOf[size], peg);
                Move move = rules.links().contains(direct) ? direct : new Move(pegOf[size], direct.thirdPeg());
                gather(size - 1, move.thirdPeg());
                route.add(move);
                pegOf[size] = move.to();
            }
        }

        /** Brings the {@code sizes} smallest trays onto {@code peg}. */
        private void gather(int sizes, Peg peg) {
            if (areAllOn(sizes, peg)) {
                return;
            }
            if (areAllOn(sizes, pegOf[sizes])) {
                route.add(new TowerHop(rules, sizes, pegOf[sizes], peg));
            } else {
                place(sizes, peg);
                gather(sizes - 1, peg);
            }
            Arrays.fill(pegOf, 1, sizes + 1, peg);
        }

        private boolean areAllOn(int sizes, Peg peg) {
            return Arrays.stream(pegOf, 1, sizes + 1).allMatch(peg::equals);
        }
    }
}
