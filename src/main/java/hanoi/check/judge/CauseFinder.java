package hanoi.check.judge;

import hanoi.check.token.PegOrder;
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
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names the slip behind a failed game, by asking whether the moves would be right without it. It changes no verdict. */
record CauseFinder(Game game, Setup setup, ProgressListener progress) {
    private static final int MAX_COMPARED_MOVES = 255;

    // The order in which a recursive call passes on its caller's source (0), spare (1) and target (2).
    private static final List<Integer> UNSWAPPED = List.of(0, 1, 2);
    private static final List<Integer> RIGHT_FIRST_CALL = List.of(0, 2, 1);
    private static final List<Integer> RIGHT_SECOND_CALL = List.of(1, 0, 2);

    /** The first slip that explains the moves. To recognise another, add it here. */
    Optional<Message> find(boolean allMovesLegal) {
        if (solves(game.map(Move::reversed), setup)) {
            return Optional.of(Message.of("cause.reversed"));
        }
        if (solves(game.map(move -> new Move(mirrored(move.from()), mirrored(move.to()))), setup)) {
            return Optional.of(Message.of("cause.mirrored", Peg.A, target()));
        }
        if (solves(new Game(game.log(), game.interpretation(), false), setup)) {
            return Optional.of(Message.of("cause.numbers"));
        }
        if (!setup.isStandard()) {
            return Optional.empty();
        }
        return offByOneDisk()
                .or(() -> allMovesLegal ? stoppedEarly() : Optional.empty())
                .or(this::otherPuzzle)
                .or(this::wrongRecursiveCall);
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

    /** Tries every order in which the two calls of the classic recursion could pass the pegs. */
    private Optional<Message> wrongRecursiveCall() {
        boolean isClassic =
                setup.puzzle().colours() == 1 && setup.puzzle().rules().equals(Rules.allLinked(3));
        // However it passes the pegs, that recursion makes 2ⁿ − 1 moves.
        if (!isClassic || game.size() < 3 || Integer.bitCount(game.size() + 1) != 1) {
            return Optional.empty();
        }
        for (List<Integer> first : ordersStartingWith(RIGHT_FIRST_CALL)) {
            for (List<Integer> second : ordersStartingWith(RIGHT_SECOND_CALL)) {
                if (IntStream.range(0, Math.min(game.size(), MAX_COMPARED_MOVES))
                        .allMatch(i -> game.move(i).equals(recursiveMove(i + 1, first, second)))) {
                    return describeCalls(first, second);
                }
            }
        }
        return Optional.empty();
    }

    /** A short game fits several orders, so the right one is tried first. */
    private static List<List<Integer>> ordersStartingWith(List<Integer> right) {
        return Stream.concat(Stream.of(right), PegOrder.permutations(right.size()).stream())
                .distinct()
                .toList();
    }

    private static Optional<Message> describeCalls(List<Integer> first, List<Integer> second) {
        boolean firstWrong = !first.equals(RIGHT_FIRST_CALL);
        boolean secondWrong = !second.equals(RIGHT_SECOND_CALL);
        if (!firstWrong && !secondWrong) {
            return Optional.empty();
        }
        String calls = !secondWrong ? "cause.call.first" : firstWrong ? "cause.call.both" : "cause.call.second";
        String slip = (firstWrong ? first : second).equals(UNSWAPPED) ? "cause.unswapped" : "cause.misordered";
        return Optional.of(Message.of(slip, Message.of(calls)));
    }

    /** The move with this number, from 1, of a recursion whose calls pass the pegs in these orders. */
    private Move recursiveMove(int number, List<Integer> first, List<Integer> second) {
        List<Peg> pegs = List.of(Peg.A, new Move(Peg.A, target()).thirdPeg(), target());
        int rest = number;
        for (int middle = (game.size() + 1) / 2; rest != middle; middle /= 2) {
            pegs = (rest < middle ? first : second).stream().map(pegs::get).toList();
            rest %= middle;
        }
        return new Move(pegs.get(0), pegs.get(2));
    }
}
