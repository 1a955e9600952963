package hanoi.check.judge;

import hanoi.model.Move;
import hanoi.model.Peg;
import hanoi.model.Puzzle;
import hanoi.model.Rules;
import hanoi.solver.Algorithm;
import hanoi.solver.Catalogue;
import hanoi.solver.PuzzleType;
import hanoi.solver.Setup;
import hanoi.solver.Solver;
import hanoi.support.Message;
import hanoi.support.ProgressListener;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Names the slip behind a failed game, by asking whether the moves would be right without it. It changes no verdict.
 *
 * @param isCountInferred whether the setup's number of disks comes from the moves, so that the slip may have spoilt it
 */
record CauseFinder(Game game, Setup setup, boolean isCountInferred, ProgressListener progress) {

    /** The first slip that explains the moves. */
    Optional<Message> find(boolean allMovesLegal) {
        if (solves(game.map(Move::reversed), setup)) {
            return Optional.of(Message.of("cause.reversed"));
        }
        if (solves(game.map(move -> new Move(mirrored(move.from()), mirrored(move.to()))), setup)) {
            return Optional.of(Message.of("cause.mirrored", Peg.A, target()));
        }
        if (solves(game.ignoringDisks(), setup)) {
            return Optional.of(Message.of("cause.numbers"));
        }
        if (!setup.isStandard()) {
            return Optional.empty();
        }
        return offByOneDisk()
                .or(this::faultyRecursion)
                .or(() -> allMovesLegal ? stoppedEarly() : Optional.empty())
                .or(this::otherPuzzle);
    }

    private boolean solves(Game moves, Setup target) {
        return moves.play(target.puzzle(), progress).solves(target.puzzle());
    }

    private Peg mirrored(Peg peg) {
        return peg.equals(Peg.A) ? target() : peg.equals(target()) ? Peg.A : peg;
    }

    /** Where the tower goes, or else the last peg. */
    private Peg target() {
        return setup.target().orElse(new Peg(setup.puzzle().rules().pegs() - 1));
    }

    private Optional<Message> offByOneDisk() {
        Puzzle puzzle = setup.puzzle();
        return IntStream.of(puzzle.sizes() - 1, puzzle.sizes() + 1)
                .filter(sizes -> sizes >= 1 && sizes <= setup.type().maxSizes())
                .mapToObj(sizes -> Setup.of(setup.type(), sizes).withTarget(setup.target()))
                .filter(other -> solves(game, other))
                .findFirst()
                .map(other -> other.puzzle().disks())
                .map(disks -> Message.of(disks < puzzle.disks() ? "cause.fewer" : "cause.more", disks, puzzle.disks()));
    }

    private Optional<Message> stoppedEarly() {
        return solverBegun(setup, missing -> true)
                .map(solver -> Message.of(
                        "cause.stopped",
                        solver.name(),
                        movesMissing(solver, setup),
                        Message.of("solver." + solver.name())));
    }

    /** A teacher who forgets to choose the puzzle is told so, even if the moves are only most of a solution. */
    private Optional<Message> otherPuzzle() {
        Puzzle puzzle = setup.puzzle();
        Predicate<BigInteger> isLessThanHalf = missing -> missing.compareTo(BigInteger.valueOf(game.size())) < 0;
        for (PuzzleType type : Catalogue.types()) {
            if (type.equals(setup.type())
                    || !type.rules().equals(Rules.allLinked(puzzle.rules().pegs()))) {
                continue;
            }
            int sizes = Math.max(1, Math.min(type.maxSizes(), game.impliedSizes(type)));
            Setup other = Setup.of(type, sizes).withTarget(setup.target());
            // A count that was inferred from the disks named is really the count of their sizes.
            boolean isAsLarge = other.puzzle().disks() == puzzle.disks() || (sizes > 1 && sizes == puzzle.sizes());
            boolean solved = isAsLarge && solves(game, other);
            if (solved
                    || (type.colours() > 1
                            && sizes > 1
                            && solverBegun(other, isLessThanHalf).isPresent())) {
                return Optional.of(Message.of(
                        solved ? "cause.puzzle" : "cause.puzzle-begun",
                        type.name(),
                        puzzle.name(),
                        Message.of("puzzle." + type.name()),
                        Message.of("puzzle." + puzzle.name())));
            }
        }
        return Optional.empty();
    }

    /** An algorithm whose solution begins with the game's moves, and goes on for a number of moves that is allowed. */
    private Optional<Solver> solverBegun(Setup target, Predicate<BigInteger> mayBeMissing) {
        for (Solver solver : target.solvers()) {
            if (solver instanceof Algorithm && mayBeMissing.test(movesMissing(solver, target))) {
                Iterator<Move> moves = solver.solve(target.puzzle()).movesAfter(BigInteger.ZERO);
                boolean same = IntStream.range(0, game.size())
                        .allMatch(i -> moves.hasNext() && moves.next().equals(game.move(i)));
                if (same && moves.hasNext()) {
                    return Optional.of(solver);
                }
            }
        }
        return Optional.empty();
    }

    private BigInteger movesMissing(Solver solver, Setup target) {
        return solver.solve(target.puzzle()).length().subtract(BigInteger.valueOf(game.size()));
    }

    private Optional<Message> faultyRecursion() {
        return Slip.ALL.stream()
                .filter(slip -> isClassic() && possibleSizes().anyMatch(sizes -> slip.prints(game, sizes, roles())))
                .findFirst()
                .map(Slip::cause);
    }

    /**
     * A recursion that never stops never gets past its first call. So it prints one move if its base case does not
     * return, and a move at every level if it has none and prints before that call.
     */
    Optional<Message> endlessRecursion(boolean overflowed) {
        if (!isClassic() || game.size() == 0) {
            return Optional.empty();
        }
        IntFunction<Move> atDepth = depth -> new Move(Peg.A, roles().get(2 - depth % 2));
        if (game.size() == 1) {
            return Optional.of(Message.of("cause.no-return"))
                    .filter(cause -> overflowed
                            && game.mayTake(0, 1)
                            && possibleSizes().anyMatch(sizes -> game.move(0).equals(atDepth.apply(sizes - 1))));
        }
        boolean descends =
                IntStream.range(0, game.size()).allMatch(i -> game.move(i).equals(atDepth.apply(i)));
        return Optional.of(Message.of("cause.no-base"))
                .filter(cause -> descends
                        && game.size() > 2
                        && (overflowed || game.size() > setup.puzzle().sizes()));
    }

    private boolean isClassic() {
        return setup.target().isPresent() && setup.puzzle().rules().equals(Rules.allLinked(3));
    }

    private IntStream possibleSizes() {
        return isCountInferred
                ? IntStream.rangeClosed(2, setup.type().maxSizes())
                : IntStream.of(setup.puzzle().sizes());
    }

    /** The source, the spare and the target. */
    private List<Peg> roles() {
        return List.of(Peg.A, new Move(Peg.A, target()).thirdPeg(), target());
    }
}
