package hanoi.check.judge;

import hanoi.model.Peg;
import hanoi.model.Position;
import hanoi.model.Puzzle;
import hanoi.model.Tower;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.solver.route.RouteFinder;
import hanoi.support.ProgressListener;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The pegs between which a whole tower is carried. A program may choose others than it was asked to. */
record Endpoints(Peg from, Peg to) {
    /** The setup to play a game on: between its own pegs if any will do or it is sound from another peg, and else {@code asked}. */
    static Setup setupFor(Game game, Setup asked, boolean anyTarget, ProgressListener progress) {
        if (asked.target().isEmpty()
                || game.size() == 0
                || (!anyTarget && game.move(0).from().equals(Peg.A))) {
            return asked;
        }
        Setup taken = takenBy(game, asked, progress).setup(asked);
        return anyTarget || game.play(taken.puzzle(), progress).solves(taken.puzzle()) ? taken : asked;
    }

    /** From the first move's source, to the peg that is nearest when the legal moves end. */
    private static Endpoints takenBy(Game game, Setup asked, ProgressListener progress) {
        Peg from = game.move(0).from();
        Puzzle staying = new Endpoints(from, from).setup(asked).puzzle();
        Position end = game.play(staying, progress).end();
        return end.pegs().stream()
                .filter(to -> !to.equals(from))
                .sorted(Comparator.comparing(Peg::index).reversed())
                .map(to -> new Endpoints(from, to))
                .min(Comparator.comparing(ends -> ends.distance(end, asked)))
                .orElseThrow();
    }

    /** The moves that are left, or on four pegs, where that takes a search, the disks. */
    private BigInteger distance(Position position, Setup asked) {

        return asked.puzzle().rules().pegs() == 3
                ? RouteFinder.to(setup(asked).puzzle()).movesFrom(position)
                : BigInteger.valueOf(asked.puzzle().disks() - position.tower(to).height());
    }

    /** The puzzle of {@code asked}, which must have a {@link Setup#target}, between these pegs. */
    Setup setup(Setup asked) {
        if (from.equals(Peg.A) && !to.equals(Peg.A)) {
            return asked.withTarget(Optional.of(to));
        }
        Puzzle puzzle = asked.puzzle();
        Puzzle moved =
                new Puzzle(puzzle.name(), puzzle.rules(), puzzle.sizes(), towerOn(from, puzzle), towerOn(to, puzzle));
        return new Setup(asked.type(), moved, Solver.ROUTE_FINDING);
    }

    private static Position towerOn(Peg peg, Puzzle puzzle) {
        List<Tower> towers = new ArrayList<>(puzzle.start().towers());
        Collections.swap(towers, 0, peg.index());
        return new Position(towers);
    }
}
